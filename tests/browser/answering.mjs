// Answering an exercise whose numbers a test cannot know, since each learner has their own.

/** By name: a choice's id, or a figure with one decimal. The engine's own tests prove them. */
export async function rightReplies(exercise) {
  await exercise.locator('button[type=submit]').waitFor();
  const answers = await exercise.evaluate((element) => element.attempt.variant.answers);
  return Object.fromEntries(answers.map(({ name, right }) => [name, right.toFixed?.(1) ?? right]));
}

export async function submit(exercise, replies) {
  for (const [name, text] of Object.entries(replies)) {
    const fields = exercise.locator(`input[name=${name}]`);
    if ((await fields.first().getAttribute('type')) === 'radio')
      await exercise.locator(`input[name=${name}][value="${text}"]`).check();
    else await fields.fill(text);
  }
  await exercise.locator('button[type=submit]').click();
}

export const solve = async (exercise) => submit(exercise, await rightReplies(exercise));

/** Three different misses of a kind whose one answer is `value`. */
export async function missUntilShown(exercise) {
  for (const value of ['9001', '9002', '9003']) await submit(exercise, { value });
  await exercise.locator('div[data-section=solution]').waitFor();
}
