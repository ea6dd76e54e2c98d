/** Tests spawn the bundle that users run, so it is built afresh before them. */
export async function setup(): Promise<void> {
  await import('../../scripts/build.js');
}
