import {
  analysesApi,
  ANALYSIS_MESSAGES,
  MAX_ANALYSIS_FILES,
  uploadFaultOf,
  type AnalysisUpload,
} from '@ta/contracts';
import { asRefusal, useApi, useToast } from '@ta/ui';
import { useRef, useState } from 'react';

export interface UploadItem {
  id: number;
  name: string;
  size: number;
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
  remove: (id: number) => void;
}

export function useUploads(): Uploads {
  const api = useApi();
  const toast = useToast();
  const [items, setItems] = useState<UploadItem[]>([]);
  const lastId = useRef(0);

  async function upload(file: File): Promise<void> {
    const [id, { name, size }] = [(lastId.current += 1), file];
    const change = (changes: Partial<UploadItem>): void =>
      setItems((all) => all.map((item) => (item.id === id ? { ...item, ...changes } : item)));
    setItems((all) => [
      ...all,
      { id, name, size, uploadDate: new Date().toISOString(), status: 'uploading', progress: 0 },
    ]);

    const fault = uploadFaultOf(name, size);
    if (fault) return change({ status: 'error', error: fault });
    const bytes = await file.arrayBuffer().catch(() => null);
    if (!bytes)
      return change({
        status: 'error',
        error: `${name} açılamadı. Dosya taşınmış ya da başka bir programda açık olabilir.`,
      });
    change({ progress: 50 });
    try {
      const content = await api(analysesApi.uploadFile, { query: { name }, body: new Uint8Array(bytes) });
      change({ status: 'ready', progress: 100, content });
    } catch (error) {
      change({ status: 'error', progress: 0, error: asRefusal(error).message });
    }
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
    remove: (id) => setItems((all) => all.filter((item) => item.id !== id)),
  };
}
