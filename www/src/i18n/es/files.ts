import type { Words } from '../en/widgets.ts';
import { plural } from './common.ts';

export const files: Words['files'] = {
  open: 'Archivo…',
  formats:
    'k6, JMeter, Gatling, hey, ab, vegeta, wrk, Locust, curl, ping, HAR, nginx, Apache, IIS, Prometheus, CSV, JSON, xlsx',
  placeholder: 'Escribe, pega o suelta un archivo',
  dropHere: 'Suelta aquí el archivo. No sale de tu equipo.',
  pastedText: 'Texto pegado',
  reading: (name) => `Leyendo ${name}`,
  cancel: 'Cancelar',
  close: 'Cerrar',
  refused: (name) => `No se leyó ${name}.`,
  unit: 'Los números están',
  summaryOf: (tool) => `Resumen de ${tool}`,
  histogramOf: (tool) => `Histograma de ${tool}`,
  formatNames: {
    list: 'Lista',
    table: 'Tabla',
    counted: 'Valores con frecuencias',
    classes: 'Histograma por clases',
    log: 'Registro de peticiones',
    'w3c-log': 'Registro W3C',
    'jmeter-table': 'Tabla de resultados de JMeter',
    percentiles: 'Resumen de percentiles',
    values: 'Lista',
    merged: 'Ejecuciones combinadas',
    measured: 'Medido desde el navegador',
    simulated: 'Datos simulados',
    report: 'Informe guardado',
  },
  successes: (count) => plural(count, { one: '# correcta', other: '# correctas' }),
  otherSheets: (name) => `El libro tiene varias hojas con números. Solo se leyó ${name}.`,
  population: 'Peticiones que entran en las cifras',
  populations: { ok: 'Solo las correctas', all: 'Todas, con los fallos' },
  toolRules: {
    inclusive: 'k6',
    hey: 'hey',
    ab: 'ab',
    'jmeter-aggregate': 'Informe agregado de JMeter',
    'jmeter-dashboard': 'Informe HTML de JMeter',
  },
  toolFigures: 'El p95 que muestra la propia herramienta, que cuenta también las peticiones fallidas:',
  asPrinted:
    'Estas cifras son las que se imprimieron. Las peticiones no están aquí, así que no se puede calcular otro método ni otro percentil.',
  detective: '¿Por qué no coincide mi p95?',
  compare: 'Comparar con otra ejecución',
};
