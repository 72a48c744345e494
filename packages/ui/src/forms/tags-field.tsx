import { fold } from '@ta/domain';
import { X } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { Field, type Control, type FieldProps } from './fields';
import { TextBox } from './inputs';

interface TagsProps {
  /** Tags already in use. One typed in another case or without accents takes their spelling. */
  suggestions: readonly string[];
  maxLength: number;
}

/** Holds a list of short labels. Enter, a comma or leaving the box adds what is typed. */
export function TagsField({ suggestions, maxLength, ...field }: FieldProps & TagsProps): ReactNode {
  return (
    <Field<string[]> {...field}>
      {(control) => <TagsBox {...control} suggestions={suggestions} maxLength={maxLength} />}
    </Field>
  );
}

function TagsBox({
  value: tags,
  onChange,
  onBlur,
  suggestions,
  ...box
}: Control<string[]> & TagsProps): ReactNode {
  const listId = useId();
  const [typed, setTyped] = useState('');

  function add(): void {
    const tag = typed.trim();
    const isSame = (other: string): boolean => fold(other) === fold(tag);
    if (tag && !tags.some(isSame)) onChange([...tags, suggestions.find(isSame) ?? tag]);
    setTyped('');
  }

  return (
    <>
      <TextBox
        {...box}
        list={listId}
        placeholder="Yazıp Enter’a basın"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={() => {
          add();
          onBlur();
        }}
        onKeyDown={(event) => {
          if (event.key !== ',' && (event.key !== 'Enter' || !typed.trim())) return;
          add();
          // Ctrl+Enter goes on to save the form.
          if (!event.ctrlKey && !event.metaKey) event.preventDefault();
        }}
      />
      <datalist id={listId}>
        {suggestions
          .filter((tag) => !tags.includes(tag))
          .map((tag) => (
            <option key={tag} value={tag} />
          ))}
      </datalist>
      <div className="mt-2 flex flex-wrap gap-1.5 empty:hidden">
        {tags.map((tag) => (
          <button
            key={tag}
            type="button"
            aria-label={`${tag} etiketini kaldır`}
            onClick={() => onChange(tags.filter((other) => other !== tag))}
            className="inline-flex h-6 max-w-full items-center gap-1 rounded-md bg-hover pr-1 pl-2 text-xs font-medium hover:text-bad"
          >
            <span className="truncate">{tag}</span>
            <X aria-hidden className="size-3.5 shrink-0" />
          </button>
        ))}
      </div>
    </>
  );
}
