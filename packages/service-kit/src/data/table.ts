import type { Collection, Document } from 'mongodb';
import type { Model as MongooseModel } from 'mongoose';
import type { Model } from './model';

/** A model bound to its collection. Mongoose checks and casts queries; reads and writes by id go to the driver. */
export class Table {
  /** The top-level fields under a unique index, whose writes must keep their order. */
  readonly uniqueFields: ReadonlySet<string>;
  private readonly fields: ReadonlySet<string>;

  constructor(
    model: Model<unknown>,
    readonly queries: MongooseModel<Document>,
    readonly collection: Collection<Document & { _id: string }>,
  ) {
    const unique = model.indexes.flatMap(([keys, options]) =>
      options?.unique ? [...Object.keys(keys), ...Object.keys(options.partialFilterExpression ?? {})] : [],
    );
    this.uniqueFields = new Set(unique.map(topOf));
    this.fields = new Set(Object.keys(model.schema.paths).map(topOf));
  }

  /** Types do not catch a stray field that came in by a spread. */
  checkFields(paths: readonly string[]): void {
    const stray = paths.find((path) => !this.fields.has(path) && !this.fields.has(topOf(path)));
    if (stray) throw new Error(`"${stray}" is not a field of ${this.collection.collectionName}`);
  }
}

export const topOf = (path: string): string => path.split('.', 1)[0] ?? path;
