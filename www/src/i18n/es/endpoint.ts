import type { MeasuringWords } from '../en/measuring.ts';

export const endpoint: MeasuringWords['endpoint'] = {
  address: 'Dirección',
  practise: 'Endpoint',
  own: 'Uno tuyo',
  practice: {
    fast: 'Práctica: rápido',
    'long-tail': 'Práctica: cola larga',
    flaky: 'Práctica: inestable',
    saturating: 'Práctica: se satura',
    'large-json': 'Práctica: JSON grande',
  },
  addToken: 'Enviar un token',
  header: 'Cabecera',
  token: 'Valor, como Bearer y el token',
  tokenKept: 'Solo se envía a este servidor; nunca se guarda ni se exporta.',
  tokenDropped: 'La dirección cambió, así que se borró el token. Escríbelo de nuevo si es para este servidor.',
  mayTest: 'Esta dirección es mía o tengo permiso para probarla.',
  mayTestBoth: 'Las dos direcciones son mías o tengo permiso para probarlas.',
  simulated: 'La propia página hace de endpoint y no envía nada.',
  start: 'Iniciar',
  stop: 'Detener',
  unknown: 'se desconoce',
  faults: {
    redirect: 'Redirección no seguida: usa la dirección final',
    'no-response': 'Sin respuesta legible',
    'cut-off': 'Cuerpo cortado',
    timeout: 'Tiempo de espera agotado',
  },
  obstacles: {
    'mixed-content':
      'Probablemente es contenido mixto: una página https no puede llamar a una dirección http. Usa https.',
    unreachable:
      'El servidor parece inaccesible. Revisa la dirección. También puede impedirlo la política de seguridad de esta página.',
    'local-network':
      'Probablemente falta un permiso: el navegador solo deja que esta página acceda a tu computadora o a tu red local si lo autorizas. Permítelo cuando lo pregunte, o en la configuración del sitio, junto a la barra de direcciones, y vuelve a iniciar. Si ni lo pregunta ni está bloqueado, comprueba que el servidor esté en marcha.',
    'local-network-insecure':
      'Probablemente falta un permiso: el navegador solo deja acceder a tu computadora o a tu red local a una página https. Abre esta página con https o desde tu disco.',
  },
  frame: (attribute) =>
    `Probablemente falta un permiso: este marco no puede acceder a tu computadora ni a tu red local. Ábrelo en su propia página, o pide a su autor que añada ${attribute} al iframe.`,
  unexplained: (policy, header) =>
    `El navegador no muestra ninguna respuesta ni dice por qué. Prueba la dirección con curl. Si también falla, revisa la dirección, el certificado y el servidor. Si funciona, quizá el servidor oculta su respuesta con ${policy}: haz que envíe ${header}. Lo mismo se ve si falta el permiso para la red local o si lo impide la política de seguridad de esta página.`,
  cors: (header) =>
    `Probablemente es CORS: el servidor responde, pero no deja que esta página lo lea. Haz que envíe ${header}. Una redirección sin esa cabecera se ve igual.`,
  preflight: (header) => `Para el token, también debe responder a OPTIONS con ${header}.`,
  hiddenTiming: (header) => `El navegador oculta las fases y los bytes transmitidos si el servidor no envía ${header}.`,
};
