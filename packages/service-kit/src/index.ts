export { dataRule, type Card, type DataPolicy } from './company-data/policy';
export { emailOfAlias, ERASED } from './company-data/redactor';
export { Context, PLATFORM, type Actor, type Reader, type Transaction } from './context';
export { applyChanges, checkVersion } from './data/changes';
export { nextInSequence } from './data/counters';
export { checkDataIsUsable, DataError, META, readDataState, type RestoreMark } from './data/data-state';
export { databaseNameOf } from './data/database';
export { isDatabaseOutage } from './data/failures';
export { deleteImage, Images, sendImage, storeImage } from './data/images';
export { latestVersion, type Migration } from './data/migrations';
export { newId } from './data/ids';
export { defineGlobalModel, defineModel, field, type Model, type RecordOf } from './data/model';
export { listPage, pageFrom, searchFilter } from './data/paging';
export { checkProjectTag } from './data/project-tag';
export type { Filter, ReadStore } from './data/read-store';
export { isDuplicateKey, type Store } from './data/store';
export type { Where } from './data/where';
export type { Expectation } from './writing/commit';
export { taxIdentityFields } from './data/shared-fields';
export { MONTH_OF_TOTAL, Totals, type Tally } from './data/totals';
export { auditTrailOf } from './events/audit-trail';
export { CompanyCopies, defineCopy, PartyCopies, type Copy } from './events/copies';
export { catchUpTo, readCursor } from './events/cursors';
export { headOf } from './events/outbox';
export { readLag } from './events/progress';
export { readBacklog, rebuildFromFeeds } from './events/projection';
export { ahead, eventsOf, on, onBatch, onRun, type Subscription } from './events/subscription';
export { InProcessTransport } from './events/transports/in-process';
export { KafkaTransport, topicOf } from './events/transports/kafka';
export { KafkaSettings } from './events/transports/kafka-settings';
export type { Announcement, Transport } from './events/transports/transport';
export {
  addAttachment,
  Attachments,
  listAttachments,
  readAttachment,
  removeAttachment,
} from './files/attachments';
export { sendFile, sendStream } from './files/send-file';
export { Handles, type Exchange } from './http/handles';
export { acceptFiles, createHttpApp, listen } from './http/http-app';
export { Peers, type Directory } from './http/peers';
export { sendProblem } from './http/problem-filter';
export {
  conflict,
  forbidden,
  invalid,
  invalidField,
  notFound,
  nullIfUnreachable,
  unavailable,
} from './http/refusals';
export type { AnsweredRequest } from './http/request-log';
export {
  addressKey,
  clearThrottle,
  limitSetting,
  throttle,
  throttleFailures,
  type Limit,
} from './http/throttle';
export { checkRows, obstacleIn, type CheckedRows } from './imports/check-rows';
export { differences, newValues, type Comparison } from './imports/differences';
export { importableTable, wholeList } from './imports/importable-table';
export { importController } from './imports/import-controller';
export { defineImporter, type ImportWork, type Review, type Verdict } from './imports/importer';
export { readUpload } from './imports/read-upload';
export { ImportRuns } from './imports/run-import';
export { createLogger, withoutSecrets, type Logger } from './logger';
export { renderBrief, type BriefSection } from './paper/brief-pdf';
export { checkTableSize, renderTable, sendTable } from './paper/export-table';
export {
  addresseeOf,
  bankNotesOf,
  mailPdf,
  oneLine,
  sendPdf,
  stampOf,
  type PaperWriter,
} from './paper/paper';
export { withinPatience } from './patience';
export { withRightOfWay, type Visit } from './right-of-way';
export { Runtime, type Job, type ServiceDefinition, type ServiceOptions } from './runtime';
export { publicUrlOf, readSettings, Settings, SettingsError, type Environment } from './settings';
export { startService, type RunningService } from './start-service';
