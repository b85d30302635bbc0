// Finding and dragging what is chosen on a chart.

export async function ringCentre(page) {
  const { x, y, width, height } = await page.locator('.chart-ring').boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A real touch gesture, which the browser may turn into a scroll. */
export async function swipe(page, { x, y }, across, down) {
  const session = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await send('touchStart', { x, y });
  for (let step = 1; step <= 10; step += 1)
    await send('touchMove', { x: x + (across * step) / 10, y: y + (down * step) / 10 });
  await send('touchEnd');
}

export const byMouse = async (page, { x, y }, across) => {
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + across, y, { steps: 4 });
  await page.mouse.up();
};
