import type { Facts, Kinds } from '../../exercise-words.ts';

export const responseTime = {
  'curl-phases': ({ tls }: Facts) => ({
    title: 'Las fases según curl',
    question: [
      'curl imprimió estos tiempos, en segundos. ¿Cuánto duró cada una de las dos últimas fases?',
      '`time_namelookup: {dns}\ntime_connect: {tcp}\ntime_appconnect: {tls}\ntime_starttransfer: {ttfb}\ntime_total: {total}`',
    ],
    labels: { waiting: 'Espera', download: 'Descarga' },
    mistakes: {
      cumulative: 'Ese es el tiempo desde el inicio. Réstale el momento en que empezó la fase.',
      'copied-seconds':
        'Copiaste uno de los tiempos de curl. Son segundos desde el inicio: resta el momento en que empezó la fase y multiplica por {1000}.',
      'wrong-start': 'Restaste un tiempo demasiado temprano, y se coló otra fase.',
    },
    hint: 'La espera va del final de la preparación al primer byte. La descarga, de ahí al final.',
    solution: [
      !tls && 'Aquí no hay TLS, así que la preparación termina en `time_connect`.',
      'Al final de cada fase réstale su inicio, y pasa a ms:',
      '`({ttfb} − {ready}) × {1000} = {waiting}\n({total} − {ttfb}) × {1000} = {download}`',
    ],
  }),
  'what-each-tool-reports': {
    title: 'Una petición, tres herramientas',
    question: [
      'Las fases de una petición, en ms: DNS {dns}; TCP {tcp}; TLS {tls}; espera {waiting}; descarga {download}. ¿Qué mostraría cada herramienta?',
    ],
    labels: { k6: '`k6: http_req_duration`', jmeter: '`JMeter: Latency`', curl: '`curl: time_total`' },
    mistakes: {
      'counted-set-up': 'La duración de k6 deja fuera DNS, TCP y TLS.',
      'counted-download': 'Ese es el Elapsed de JMeter. Su Latency se detiene en el primer byte.',
      'left-out-set-up': 'Esta cifra incluye DNS, TCP y TLS.',
      'left-out-download': 'Esta cifra llega hasta el último byte: suma la descarga.',
    },
    hint: 'Una omite la preparación, otra omite la descarga y otra lo cuenta todo.',
    solution: [
      'Suma la preparación y, después, lo que cuenta cada herramienta:',
      '`{dns} + {tcp} + {tls} = {setUp}\nk6: {waiting} + {download} = {k6}\nJMeter: {setUp} + {waiting} = {jmeter}\ncurl: {jmeter} + {download} = {curl}`',
    ],
  },
  'round-trip-floor': ({ protocol }: Facts) => ({
    title: 'El tiempo mínimo hasta el primer byte',
    question: [
      'La ida y vuelta a un servidor {protocol} tarda {roundTrip} ms. Si el DNS y el servidor no tardan nada, ¿cuánto tarda como mínimo el primer byte?',
      protocol === 'HTTPS' && 'Usa `TLS 1.3`.',
    ],
    labels: { cold: 'Con una conexión nueva', reused: 'Con una conexión reutilizada' },
    mistakes: {
      'missed-round-trip': 'Falta una ida y vuelta. Cada paso de la preparación lleva una, y la petición también.',
      'extra-round-trip': 'Sobra una ida y vuelta. `TLS 1.3` lleva solo una, y HTTP sin cifrar no tiene TLS.',
      doubled: 'Una ida y vuelta ya cubre los dos sentidos.',
      'counted-set-up': 'Una conexión reutilizada ya está abierta: solo viaja la petición.',
    },
    hint: 'Cuenta las idas y vueltas: TCP, TLS si lo hay, y la petición.',
    solution: [
      'Una conexión nueva lleva {trips} idas y vueltas; una reutilizada, solo la de la petición:',
      '`{trips} × {roundTrip} = {cold}\n{1} × {roundTrip} = {reused}`',
    ],
  }),
} satisfies Kinds;
