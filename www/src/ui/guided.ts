// A lesson marks a widget with `data-guided` to keep it to the controls that its steps use. It is not public.

export const isGuided = (widget: Element): boolean => widget.hasAttribute('data-guided');
