package dev.wits.workspace.edit;

/** An edit cannot be made, and nothing has changed. The message tells a designer why. */
public final class EditRefused extends RuntimeException {
    public EditRefused(String why) {
        super(why);
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
