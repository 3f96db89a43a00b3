import { choose, settings, words } from "../state/settings.ts";
import { Choice, optionsOf } from "../widgets/Choice.tsx";
import { Dialog } from "../widgets/Dialog.tsx";
import { Switch } from "../widgets/Switch.tsx";

const SWITCHES = [
  "showsTimer",
  "highlightsDigit",
  "highlightsCompartments",
  "tidiesMarks",
] as const;

export function SettingsDialog() {
  const [say, now] = [words.value.settings, settings.value];
  return (
    <Dialog title={say.title}>
      <Choice
        label={say.language}
        options={optionsOf({ auto: say.auto, en: "English", de: "Deutsch" })}
        value={now.language}
        onChange={(language) => choose({ language })}
      />
      <Choice
        label={say.theme}
        options={optionsOf({ auto: say.auto, light: say.light, dark: say.dark })}
        value={now.theme}
        onChange={(theme) => choose({ theme })}
      />
      <div>
        <Choice
          label={say.errors}
          options={optionsOf(say.errorKinds)}
          value={now.errors}
          onChange={(errors) => choose({ errors })}
        />
        <p class="quiet meaning">{say.errorMeanings[now.errors]}</p>
      </div>
      <div>
        {SWITCHES.map((name) => (
          <Switch label={say[name]} isOn={now[name]} onChange={(is) => choose({ [name]: is })} />
        ))}
      </div>
    </Dialog>
  );
}
