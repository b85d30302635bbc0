export const ownExercises = {};
