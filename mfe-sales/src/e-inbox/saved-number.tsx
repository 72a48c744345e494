import { NumberBox, type NumberBoxProps } from '@ta/ui';
import { useState, type ReactNode } from 'react';

/** A number that is saved when the box is left, or on Enter. */
export function SavedNumber({
  value,
  onSave,
  ...box
}: Omit<NumberBoxProps, 'onChange'> & { onSave: (value: string) => void }): ReactNode {
  const [typed, setTyped] = useState(value);
  const save = (): void => {
    if (typed !== value) onSave(typed);
  };
  return (
    <NumberBox
      dense
      {...box}
      value={typed}
      onChange={setTyped}
      onBlur={save}
      onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
    />
  );
}
