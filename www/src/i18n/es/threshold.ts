export const threshold = {};
