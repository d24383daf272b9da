interface Props {
  label: string;
  value: string;
  invalid: boolean;
  onChange: (typed: string) => void;
}

/** A quantity in a line of a `BuildingList`. A tap selects it, so that typing replaces it. */
export const CountField = ({ label, value, invalid, onChange }: Props) => (
  <input
    inputMode="numeric"
    autoComplete="off"
    aria-label={label}
    aria-invalid={invalid}
    value={value}
    onFocus={(event) => event.target.select()}
    onChange={(event) => onChange(event.target.value)}
  />
);
