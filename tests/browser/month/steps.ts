import * as books from './bookkeeping';
import * as moving from './moving-in';
import * as trading from './trading';

export const ROLES = ['owner', 'clerk', 'storekeeper', 'accountant'];

export const STEPS = [
  moving.register,
  moving.importRecords,
  moving.importBalances,
  moving.enterBankBalance,
  moving.inviteTheTeam,
  moving.turnOnEInvoices,
  trading.buy,
  trading.assembleKits,
  trading.sellInLiraAndTakeAReturn,
  trading.sellInDollars,
  trading.answerATicket,
  books.bounceTheCheque,
  trading.countTheStock,
  books.runPayroll,
  books.matchTheBankStatement,
  trading.analyseAFile,
  books.closeTheMonthAndTheYear,
  books.readTheClosingFigures,
];
