export const mistakeNames = { 'gave-mean': 'gave the mean' };
