import { clsx } from 'clsx';
import { useId, type ComponentProps, type ReactNode, type RefCallback } from 'react';
import { useController } from 'react-hook-form';
import { DateBox, type DateBoxProps } from './date-box';
import {
  Checkbox,
  PasswordBox,
  SelectBox,
  TextAreaBox,
  TextBox,
  type Choice,
  type SelectBoxProps,
  type TextBoxProps,
} from './inputs';
import { NumberBox, type NumberBoxProps } from './number-box';

export interface FieldProps {
  /** The value's dotted path in the form. */
  name: string;
  label: string;
  /** Keeps the label for screen readers only, as in a table cell. */
  hideLabel?: boolean;
  hint?: ReactNode;
  /** Spans both columns of a `FieldGrid`. */
  wide?: boolean;
  className?: string;
}

/** Spread this on the control. */
export interface Control<Value> {
  id: string;
  name: string;
  value: Value;
  onChange: (value: Value) => void;
  onBlur: () => void;
  ref: RefCallback<HTMLElement>;
  'aria-invalid': boolean;
  'aria-describedby': string | undefined;
}

/** A label, a control bound to the surrounding `Form`, and its error or hint. Only this field renders as it is typed in. */
export function Field<Value = string>({
  name,
  label,
  hideLabel,
  hint,
  wide,
  className,
  children,
}: FieldProps & { children: (control: Control<Value>) => ReactNode }): ReactNode {
  const id = useId();
  const { field, fieldState } = useController({ name });
  const error = fieldState.error?.message;
  const note = error ?? hint;

  return (
    <div className={clsx('min-w-0', wide && 'sm:col-span-full', className)}>
      <label
        htmlFor={id}
        className={hideLabel ? 'sr-only' : 'mb-1.5 block text-table font-medium text-muted'}
      >
        {label}
      </label>
      {children({
        id,
        name,
        value: (field.value ?? '') as Value,
        onChange: field.onChange,
        onBlur: field.onBlur,
        ref: field.ref,
        'aria-invalid': error !== undefined,
        'aria-describedby': note ? `${id}-note` : undefined,
      })}
      {note && (
        <div id={`${id}-note`} className={clsx('mt-1 text-xs', error ? 'text-bad' : 'text-faint')}>
          {note}
        </div>
      )}
    </div>
  );
}

type Bound<BoxProps> = FieldProps & Omit<BoxProps, 'value' | 'onChange' | 'name' | 'ref'>;

/** Separates a field's own props from those of its box. */
export function splitField<Props extends FieldProps>({
  name,
  label,
  hideLabel,
  hint,
  wide,
  className,
  ...box
}: Props): [FieldProps, Omit<Props, keyof FieldProps>] {
  return [{ name, label, hideLabel, hint, wide, className }, box];
}

export function TextField(props: Bound<TextBoxProps>): ReactNode {
  const [field, box] = splitField(props);
  const Box = box.type === 'password' ? PasswordBox : TextBox;
  return (
    <Field {...field}>
      {(control) => <Box {...box} {...control} onChange={({ target }) => control.onChange(target.value)} />}
    </Field>
  );
}

export function TextAreaField(props: Bound<ComponentProps<'textarea'>>): ReactNode {
  const [field, box] = splitField(props);
  return (
    <Field {...field}>
      {(control) => (
        <TextAreaBox {...box} {...control} onChange={({ target }) => control.onChange(target.value)} />
      )}
    </Field>
  );
}

export function SelectField(props: Bound<SelectBoxProps>): ReactNode {
  const [field, box] = splitField(props);
  return (
    <Field {...field}>
      {(control) => (
        <SelectBox {...box} {...control} onChange={({ target }) => control.onChange(target.value)} />
      )}
    </Field>
  );
}

/** Holds a decimal string. */
export function NumberField(props: Bound<NumberBoxProps>): ReactNode {
  const [field, box] = splitField(props);
  return <Field {...field}>{(control) => <NumberBox {...box} {...control} />}</Field>;
}

export function MoneyField(props: Bound<NumberBoxProps>): ReactNode {
  return <NumberField decimals={2} suffix="₺" {...props} />;
}

/** Holds a whole number, such as a count of days; blank is zero. */
export function IntegerField(props: Bound<NumberBoxProps>): ReactNode {
  const [field, box] = splitField(props);
  return (
    <Field<number | string> {...field}>
      {(control) => (
        <NumberBox
          {...box}
          {...control}
          value={String(control.value)}
          onChange={(text) => control.onChange(/^\d{0,15}$/.test(text) ? Number(text) : text)}
        />
      )}
    </Field>
  );
}

export function DateField(props: Bound<DateBoxProps>): ReactNode {
  const [field, box] = splitField(props);
  return <Field {...field}>{(control) => <DateBox {...box} {...control} />}</Field>;
}

export function CheckboxField({
  name,
  label,
  className,
}: Pick<FieldProps, 'name' | 'label' | 'className'>): ReactNode {
  const { field } = useController({ name });
  return (
    <Checkbox
      label={label}
      className={className}
      name={name}
      ref={field.ref}
      checked={Boolean(field.value)}
      onChange={({ target }) => field.onChange(target.checked)}
    />
  );
}

/** Holds the list of ticked values. */
export function CheckboxGroupField({
  choices,
  ...field
}: FieldProps & { choices: readonly Choice[] }): ReactNode {
  return (
    <Field<string[]> {...field}>
      {({ id, name, value, onChange, ref, 'aria-describedby': describedBy }) => (
        <div
          id={id}
          role="group"
          aria-label={field.label}
          aria-describedby={describedBy}
          className="flex min-h-9 flex-wrap items-center gap-x-5"
        >
          {choices.map((choice, index) => (
            <Checkbox
              key={choice.value}
              name={name}
              ref={index === 0 ? ref : undefined}
              label={choice.label}
              checked={value.includes(choice.value)}
              onChange={({ target }) =>
                onChange(
                  target.checked ? [...value, choice.value] : value.filter((held) => held !== choice.value),
                )
              }
            />
          ))}
        </div>
      )}
    </Field>
  );
}
