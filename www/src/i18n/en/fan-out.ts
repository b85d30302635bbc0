export const fanOut = {};
