/**
 * Lets requests with this method and path reach the server, and keeps their replies from the page until
 * `release`. `answered` resolves when the server has replied to the first.
 */
export async function holdReplies(page, method, path) {
  const [released, answered] = [Promise.withResolvers(), Promise.withResolvers()];
  let isHolding = true;
  await page.route(
    ({ pathname }) => pathname === path,
    async (route) => {
      if (!isHolding || route.request().method() !== method) return route.fallback();
      const response = await route.fetch();
      answered.resolve();
      await released.promise;
      // The page may have given the request up meanwhile.
      await route.fulfill({ response }).catch(() => undefined);
    },
  );
  function release() {
    isHolding = false;
    released.resolve();
  }
  return { answered: answered.promise, release };
}
