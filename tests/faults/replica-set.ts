import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { MongoClient } from 'mongodb';
import { Child, findLastingPort, findMongod } from './launcher';
import { inTheEnd } from './patience';

class Member {
  child;

  constructor(
    readonly program,
    readonly folder,
    readonly port,
  ) {}

  async ask(command) {
    const client = new MongoClient(`mongodb://127.0.0.1:${this.port}/?directConnection=true`, {
      serverSelectionTimeoutMS: 2000,
      serverMonitoringMode: 'poll',
    });
    try {
      return await client.db('admin').command(command);
    } finally {
      await client.close();
    }
  }

  async start() {
    mkdirSync(this.folder, { recursive: true });
    const args = [
      ...['--replSet', 'faults', '--bind_ip', '127.0.0.1', '--port', String(this.port), '--nounixsocket'],
      ...['--dbpath', this.folder, '--logpath', `${this.folder}.log`, '--logappend', '--quiet'],
      ...['--oplogSize', '512', '--wiredTigerCacheSizeGB', '0.5', '--syncdelay', '15'],
      ...['--setParameter', 'shutdownTimeoutMillisForSignaledShutdown=0'],
      ...['--setParameter', 'diagnosticDataCollectionEnabled=false'],
    ];
    this.child = Child.ofProgram(this.program, args, { stdio: 'ignore' });
    await inTheEnd(() => this.ask({ hello: 1 }));
  }
}

/** Three real `mongod`s, of which any can be elected. */
export async function startReplicaSet(folder, members) {
  const program = await findMongod();
  for (const name of ['a', 'b', 'c'])
    members.push(new Member(program, join(folder, `mongod-${name}`), await findLastingPort()));
  await Promise.all(members.map((member) => member.start()));
  const hosts = members.map(({ port }) => `127.0.0.1:${port}`);

  /** Waits for a primary and two secondaries. */
  const findPrimary = () =>
    inTheEnd(async () => {
      const hellos = await Promise.all(members.map((member) => member.ask({ hello: 1 })));
      expect(hellos.filter((hello) => hello.secondary)).toHaveLength(2);
      expect(hellos.filter((hello) => hello.isWritablePrimary)).toHaveLength(1);
      return members[hellos.findIndex((hello) => hello.isWritablePrimary)];
    });

  // Until the faults begin nothing retries, so a busy machine must not bring on an election.
  const settings = { electionTimeoutMillis: 120_000, heartbeatIntervalMillis: 500 };
  await members[0].ask({
    replSetInitiate: { _id: 'faults', members: hosts.map((host, _id) => ({ _id, host })), settings },
  });
  await inTheEnd(async () => {
    if (!(await members[0].ask({ hello: 1 })).isWritablePrimary) await members[0].ask({ replSetStepUp: 1 });
  });
  await findPrimary();

  return {
    uri: `mongodb://${hosts.join()}/?replicaSet=faults`,
    findPrimary,
    /** Three seconds where MongoDB's default is ten, so that a run holds more elections. */
    hastenElections: () =>
      inTheEnd(async () => {
        const primary = await findPrimary();
        const { config } = await primary.ask({ replSetGetConfig: 1 });
        config.version++;
        config.settings.electionTimeoutMillis = 3000;
        await primary.ask({ replSetReconfig: config });
      }),
  };
}
