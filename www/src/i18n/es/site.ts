import type { SiteWords } from '../en/site.ts';

export const site: SiteWords = {
  title: 'Latency Lab: promedio, mediana y percentiles',
  language: 'Idioma',
  course: 'Curso',
  invitation: 'Apréndelo paso a paso: un curso breve, con ejercicios',
  teaching: '¿Das clase?',
  builder: 'Crea una actividad',
  guide: 'Guía para docentes',
  question: '¿Te engaña el promedio?',
  footer: 'Todo se calcula en esta página. Tus datos nunca salen del navegador.',
  newerLink:
    'Este enlace se creó con una versión más reciente de Latency Lab, así que sus datos no se pueden mostrar aquí.',
};
