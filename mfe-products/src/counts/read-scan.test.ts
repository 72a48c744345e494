import { readScan } from './read-scan';

test.each([
  [' 8690000000012 ', { barcode: '8690000000012' }],
  ['12*007', { barcode: '007', quantity: '12' }],
  ['1.250,5 * UN-1', { barcode: 'UN-1', quantity: '1250.5' }],
  ['VIDA*8', { barcode: 'VIDA*8' }],
  ['12*', { barcode: '12*' }],
])('reads %j', (typed, scan) => {
  expect(readScan(typed)).toEqual(scan);
});
