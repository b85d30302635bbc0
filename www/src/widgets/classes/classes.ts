import { define } from '../../ui/define.ts';
import { Widget } from '../../ui/widget.ts';

export class Classes extends Widget {
  protected override content(): unknown {
    return '';
  }
}

define('latency-classes', Classes);
