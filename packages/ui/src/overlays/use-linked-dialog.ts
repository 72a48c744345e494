import { useEffect, useState } from 'react';
import { useUrlState } from '../data/use-url-state';

/** Whether a dialog is open. Given a name, a link with `?dialog=<name>` opens it too, as the palette's do. */
export function useLinkedDialog(
  name: string | undefined,
): [isOpen: boolean, setOpen: (isOpen: boolean) => void] {
  const [{ dialog }, updateUrl] = useUrlState();
  const [isOpen, setOpen] = useState(false);
  const isAsked = name !== undefined && dialog === name;
  if (isAsked && !isOpen) setOpen(true);

  // Taken out of the address, so that neither a reload nor Back opens it again.
  useEffect(() => {
    if (isAsked) updateUrl({ dialog: '' });
  }, [isAsked, updateUrl]);
  return [isOpen, setOpen];
}
