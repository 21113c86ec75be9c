package dev.wits.groovy;

/** A text that charges for each character that is read, which stops a regular expression that backtracks for ever. */
record MeteredText(String text, WorkMeter meter) implements CharSequence {
    private static final int READING = 10;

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
