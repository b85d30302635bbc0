// The front page.
export const site = {
  title: 'Latency Lab: mean, median and percentiles',
  language: 'Language',
  course: 'Course',
  invitation: 'Learn it step by step: a short course, with exercises',
  teaching: 'Do you teach?',
  builder: 'Build an activity',
  guide: 'Guide for instructors',
  question: 'Is the mean fooling you?',
  footer: 'Everything is computed in this page. Your data never leaves the browser.',
  newerLink: 'This link was made by a newer Latency Lab, so its data cannot be shown here.',
};

export type SiteWords = typeof site;
