export const lms = {
  retry: 'Send again',
  troubles: {
    'no-lms': 'This page is not connected to a course platform. You can practise, but no mark is sent.',
    'not-saved': 'The platform has not saved your progress. Keep this page open: it will keep trying.',
    'not-for-credit': 'The platform opened this for review, so your answers do not change your mark.',
    unreadable: 'Your earlier answers could not be read. Your mark is kept, and will not go down.',
  },
};
