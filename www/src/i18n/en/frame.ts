// The page that shows one widget in an iframe.
export const frame = {
  newerLink: 'This link was made by a newer Latency Lab, so it cannot be shown here.',
  unknownWidget: (name: string) => `There is no widget called “${name}”. Check the link.`,
  unknownSetting: (name: string) => `The setting “${name}” was left out: this widget does not take it from a link.`,
};

export type FrameWords = typeof frame;
