import type { lms as english } from '../en/lms.ts';

export const lms: typeof english = {
  retry: 'Enviar de nuevo',
  troubles: {
    'no-lms': 'Esta página no está conectada a un aula virtual. Puedes practicar, pero no se envía ninguna nota.',
    'not-saved': 'El aula virtual no ha guardado tu progreso. No cierres esta página: lo seguirá intentando.',
    'not-for-credit': 'El aula virtual abrió esto en modo de revisión, así que tus respuestas no cambian tu nota.',
    unreadable: 'No se pudieron leer tus respuestas anteriores. Tu nota se conserva y no bajará.',
  },
};
