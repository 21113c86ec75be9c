package dev.wits.schema.text;

/** A text is not XML or JSON, or not the kind that was expected. */
public final class BadText extends Exception {
    private final transient Finding finding;

    public BadText(Finding finding) {
        super(finding.message());
        this.finding = finding;
    }

    public Finding finding() {
        return finding;
    }
}
