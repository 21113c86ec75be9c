package dev.wits.workspace.test;

import dev.wits.schema.xml.Attribute;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.EditRefused;
import dev.wits.workspace.edit.ValueEdits;

/** Edits to the steps of a test. */
public final class StepEdits {
    private StepEdits() {}

    /** Changes what an {@code Expect} says. An empty value is kept, since it expects that nothing happened. */
    public static Edit expect(Address step, String attribute, String value) {
        return Edit.of("Expect what happened", step, (document, expect) -> {
            Attribute old = expect.attribute(attribute)
                    .orElseThrow(() -> new EditRefused("That step has changed. Run the test again."));
            return value.isEmpty()
                    ? new Edit.Result(document.replace(old.valueStart(), old.valueEnd(), ""), expect.start())
                    : ValueEdits.set(step, attribute, value).applyTo(document);
        });
    }
}
