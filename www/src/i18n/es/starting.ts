import type { StartingWords } from '../en/starting.ts';

export const starting: StartingWords = {
  loading: 'Cargando…',
  notDownloaded: 'No se pudo descargar esta parte. Revisa tu conexión.',
  willRetry: 'Se volverá a intentar. Si sigue fallando, recarga la página.',
  retry: 'Reintentar',
  needsScripts: 'Esta página necesita JavaScript.',
  unavailable:
    'La calculadora no pudo arrancar: aquí WebAssembly está bloqueado o el navegador es muy antiguo. Prueba con un navegador actualizado o abre la página por separado.',
};
