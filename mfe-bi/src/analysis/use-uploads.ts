import {
  analysesApi,
  ANALYSIS_MESSAGES,
  MAX_ANALYSIS_FILES,
  uploadFaultOf,
  type AnalysisUpload,
} from '@ta/contracts';
import { asRefusal, useApi, useToast } from '@ta/ui';
import { useRef, useState } from 'react';
import type { LiveSource } from './live-sources';

export interface UploadItem {
  id: number;
  name: string;
  /** Null for the company's own records. */
  size: number | null;
  /** The file's format, such as `CSV`. */
  type: string | null;
  uploadDate: string;
  status: 'uploading' | 'ready' | 'error' | 'analyzing' | 'completed';
  /** By the steps done: taken from the disk, then read by the server. */
  progress: number;
  content?: AnalysisUpload;
  error?: string;
}

export interface Uploads {
  items: UploadItem[];
  /** Those that can be analysed. */
  read: AnalysisUpload[];
  add: (files: File[]) => void;
  /** Takes the place of an earlier reading of the same records. */
  addLive: (source: LiveSource) => void;
  remove: (id: number) => void;
}

type Change = (changes: Partial<UploadItem>) => void;

async function finish(change: Change, reading: Promise<AnalysisUpload>): Promise<void> {
  change({ progress: 50 });
  try {
    change({ status: 'ready', progress: 100, content: await reading });
  } catch (error) {
    change({ status: 'error', progress: 0, error: asRefusal(error).message });
  }
}

export function useUploads(): Uploads {
  const api = useApi();
  const toast = useToast();
  const [items, setItems] = useState<UploadItem[]>([]);
  const lastId = useRef(0);

  function begin(name: string, size: number | null): Change {
    const id = (lastId.current += 1);
    const type = /\.(\w{1,5})$/.exec(name)?.[1]?.toUpperCase() ?? null;
    setItems((all) => [
      ...all,
      { id, name, size, type, uploadDate: new Date().toISOString(), status: 'uploading', progress: 0 },
    ]);
    return (changes) =>
      setItems((all) => all.map((item) => (item.id === id ? { ...item, ...changes } : item)));
  }

  async function upload(file: File): Promise<void> {
    const { name, size } = file;
    const change = begin(name, size);
    const fault = uploadFaultOf(name, size);
    if (fault) return change({ status: 'error', error: fault });
    const bytes = await file.arrayBuffer().catch(() => null);
    if (!bytes)
      return change({
        status: 'error',
        error: `${name} açılamadı. Dosya taşınmış ya da başka bir programda açık olabilir.`,
      });
    await finish(change, api(analysesApi.uploadFile, { query: { name }, body: new Uint8Array(bytes) }));
  }

  function addLive({ name, route }: LiveSource): void {
    const others = items.filter((item) => item.size !== null || item.name !== name);
    if (others.filter(({ status }) => status !== 'error').length >= MAX_ANALYSIS_FILES)
      return toast(ANALYSIS_MESSAGES.tooManyFiles, 'warn');
    setItems(others);
    void finish(begin(name, null), api(route, {}));
  }

  function add(files: File[]): void {
    let room = MAX_ANALYSIS_FILES - items.filter(({ status }) => status !== 'error').length;
    for (const file of files) {
      if (uploadFaultOf(file.name, file.size) || room-- > 0) void upload(file);
    }
    if (room < 0) toast(ANALYSIS_MESSAGES.tooManyFiles, 'warn');
  }

  return {
    items,
    read: items.flatMap(({ content }) => content ?? []),
    add,
    addLive,
    remove: (id) => setItems((all) => all.filter((item) => item.id !== id)),
  };
}
