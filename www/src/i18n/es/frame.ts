import type { FrameWords } from '../en/frame.ts';

export const frame: FrameWords = {
  newerLink: 'Este enlace se creó con una versión más reciente de Latency Lab, así que no se puede mostrar aquí.',
  unknownWidget: (name) => `No hay ningún componente llamado «${name}». Revisa el enlace.`,
  unknownSetting: (name) => `No se aplicó el ajuste «${name}»: este componente no lo admite en un enlace.`,
};
