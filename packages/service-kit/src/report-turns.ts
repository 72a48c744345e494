import { withinPatience } from './patience';
import { Turns } from './writing/turns';

/** A longer report goes on beside the next one, so that an export holds up no screen. */
const LONGEST_TURN_MS = 500;

// One for the process: the services in it share its cores.
const turns = new Turns();

/** A company's reports run one after another, which leaves cores for the other companies' work. */
export function inReportTurn<T>(companyId: string, report: () => Promise<T>): Promise<T> {
  return new Promise((resolve) => {
    void turns.take(companyId, () => {
      const running = report();
      resolve(running);
      return withinPatience(running, LONGEST_TURN_MS);
    });
  });
}
