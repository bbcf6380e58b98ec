// A field whose text is part of the address and the history.

import { Field, type FieldProps } from "../ui/Field";
import { changeByTyping } from "./history";

export function LinkedField(props: FieldProps) {
  const onText = (after: string) => {
    changeByTyping({ field: props.label, before: props.text, after }, () => props.onText(after));
  };
  return <Field {...props} onText={onText} />;
}
