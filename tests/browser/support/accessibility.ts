import axe from 'axe-core';

/** Runs axe on the page or a part of it. The library is loaded once per document, which is most of its cost. */
export async function seriousViolations(page, part = undefined, rules = undefined) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(
    async ([part, runOnly]) => {
      // Colours in mid-transition belong to neither theme.
      const ending = document.getAnimations().filter(({ effect }) => effect.getTiming().iterations === 1);
      await Promise.allSettled(ending.map(({ finished }) => finished));
      const options = { resultTypes: ['violations'], ...(runOnly && { runOnly }) };
      const { violations } = await window.axe.run(part ?? document, options);
      return violations
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`);
    },
    [part, rules],
  );
}
