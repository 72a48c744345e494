import { documentsApi, type TradeDocument } from '@ta/contracts';
import { Loaded, useApiQuery } from '@ta/ui';
import { useState, type ReactNode } from 'react';
import { Navigate, useParams } from 'react-router';
import { nameOf, pathOfDocument } from '../kinds';
import { DocumentEditor } from './document-editor';
import { valuesOf } from './values';

export default function EditDraftPage(): ReactNode {
  const { id = '' } = useParams();
  const query = useApiQuery(documentsApi.getDocument, { params: { id } });
  return <Loaded query={query}>{(document) => <DraftEditor latest={document} />}</Loaded>;
}

/** Edits the draft as it was when opened: a colleague's change is reported on saving, and never wipes what is typed. */
function DraftEditor({ latest }: { latest: TradeDocument }): ReactNode {
  const [draft] = useState(latest);
  if (draft.status !== 'draft') return <Navigate replace to={pathOfDocument(draft)} />;
  return (
    <DocumentEditor
      keepAs={draft.id}
      title={`${nameOf(draft)} taslağı`}
      initial={valuesOf(draft)}
      draft={draft}
      cancelPath={pathOfDocument(draft)}
    />
  );
}
