// The controls. Each shows its state and reports every keystroke, and holds no state of its own.

import { useId } from "preact/hooks";
import type { Choice } from "../library/types";
import { Message, sentence } from "./words";

export interface FieldProps {
  label: string;
  text: string;
  problem: string | undefined;
  placeholder?: string;
  isNumber?: boolean;
  onText(text: string): void;
  /** Leaving the field is no Enter, since the click that leaves it does something else. */
  onEnter?(): void;
}

export function Field(props: FieldProps) {
  const { label, text, problem, placeholder, isNumber, onText, onEnter } = props;
  return (
    // The style sheet gives a long text more room.
    <label class="field" style={{ "--characters": Math.max(text.length, 1) }}>
      {label}
      <input
        value={text}
        placeholder={placeholder}
        inputMode={isNumber ? "numeric" : "text"}
        enterkeyhint={onEnter && "go"}
        autocomplete="off"
        spellcheck={false}
        aria-invalid={problem !== undefined}
        aria-description={problem && sentence(problem)}
        onInput={(event) => onText(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && onEnter?.()}
      />
    </label>
  );
}

/** Says why a field above it is wrong. It keeps its room while it is empty, so nothing moves. */
export function Problem({ text }: { text: string | undefined }) {
  return (
    <p class="problem beside">
      <Message text={text} />
    </p>
  );
}

interface SelectProps {
  label: string;
  value: string;
  choices: (Choice & { isDisabled?: boolean })[];
  onChoose(value: string): void;
}

export function Select({ label, value, choices, onChoose }: SelectProps) {
  const id = useId();
  return (
    <div class="field select">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChoose(event.currentTarget.value)}>
        {choices.map((choice) => (
          <option key={choice.value} value={choice.value} disabled={choice.isDisabled}>
            {choice.label}
          </option>
        ))}
      </select>
    </div>
  );
}

interface TickProps {
  label: string;
  isOn: boolean;
  isDisabled?: boolean;
  onSwitch(isOn: boolean): void;
}

export function Tick({ label, isOn, isDisabled, onSwitch }: TickProps) {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={isOn}
        disabled={isDisabled}
        onChange={(event) => onSwitch(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}
