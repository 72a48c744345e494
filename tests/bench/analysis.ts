import { setTimeout as sleep } from 'node:timers/promises';
import { registerCompany } from '../support/client';

// Times a 10 MB CSV from the first byte sent to the finished report, against a running instance.
const URL = process.env.TA_TEST_URL ?? 'http://127.0.0.1:3000';
const SIZE = 10 * 1024 * 1024;
const TARGET_MS = 2300;
const RUNS = 5;

const CITIES = ['İstanbul', 'İzmir', 'Ankara', 'Şanlıurfa', 'Çanakkale'];
const two = (value) => String(value).padStart(2, '0');
const lira = (kurus) => `${Math.floor(kurus / 100).toLocaleString('tr')},${two(kurus % 100)}`;

function salesFile() {
  const lines = ['Tarih;Fatura No;Müşteri;Ürün;Bölge;Miktar;Birim Fiyat;Tutar;Maliyet\r\n'];
  let [size, total] = [Buffer.byteLength(lines[0]), 0];
  for (let row = 0; ; row++) {
    const [count, price] = [1 + (row % 37), 500 + ((row * 7919) % 250_000)];
    const date = `${two(1 + (row % 28))}.${two(1 + (row % 12))}.${2024 + (row % 5 > 1)}`;
    const names = [`F${row}`, `Müşteri ${row % 4999}`, `Ürün ${row % 811}`, CITIES[row % 5]];
    const line = `${[date, ...names, count, lira(price), lira(count * price), lira(count * Math.floor(price * 0.7))].join(';')}\r\n`;
    size += Buffer.byteLength(line);
    // Joined, since a blob of many parts is sent one part at a time, which no saved file is.
    if (size > SIZE)
      return {
        file: new Blob([lines.join('')]),
        rows: row,
        total: `${Math.floor(total / 100)}.${two(total % 100)}`,
      };
    lines.push(line);
    total += count * price;
  }
}

async function analyse(client, file) {
  const body = new FormData();
  body.append('files', file, 'satışlar.csv');
  const response = await fetch(`${URL}/api/bi/analyses`, {
    method: 'POST',
    body,
    headers: { cookie: client.cookie },
  });
  let analysis = await response.json();
  while (analysis.status === 'running') {
    await sleep(50);
    analysis = await client.get(`/api/bi/analyses/${analysis.id}`);
  }
  if (!analysis.result) throw new Error(JSON.stringify(analysis));
  return analysis.result;
}

async function main() {
  const { file, rows, total } = salesFile();
  const client = await registerCompany(URL);
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const start = performance.now();
    const { current } = (await analyse(client, file)).key_metrics[0];
    times.push(Math.round(performance.now() - start));
    if (current !== total) throw new Error(`The total is ${current}, not ${total}`);
  }
  const median = times.toSorted((a, b) => a - b)[Math.floor(RUNS / 2)];
  console.log(
    `${file.size} bytes, ${rows} rows: ${times.join(', ')} ms; median ${median} ms, target under ${TARGET_MS} ms`,
  );
  process.exitCode = median < TARGET_MS ? 0 : 1;
}

void main();
