package dev.wits.groovy;

/** A text that charges for each character that is read, which stops a regular expression that backtracks for ever. */
final class MeteredText implements CharSequence {
    private static final int READING = 10;

    private final String text;
    private final WorkMeter meter;

    MeteredText(String text, WorkMeter meter) {
        this.text = text;
        this.meter = meter;
    }

    @Override
    public int length() {
        return text.length();
    }

    @Override
    public char charAt(int index) {
        meter.charge(READING);
        return text.charAt(index);
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return text.subSequence(start, end);
    }

    @Override
    public String toString() {
        return text;
    }
}
