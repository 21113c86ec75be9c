package dev.wits.diagram.picture;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.ColorTheme;
import dev.wits.diagram.paint.Ink;
import dev.wits.diagram.paint.TextStyle;
import dev.wits.program.text.Markup;
import dev.wits.program.value.Numbers;
import java.awt.Shape;
import java.awt.geom.PathIterator;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.stream.Collectors;

/** Writes SVG. Text stays text, held to its measured width in case the reader lacks the font. */
final class SvgBrush extends PictureBrush {
    private final StringBuilder xml = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");

    SvgBrush(String title, Box bounds, ColorTheme shade) {
        super(shade);
        String view = numbers(bounds.x(), bounds.y(), bounds.width(), bounds.height());
        xml.append("<svg xmlns=\"http://www.w3.org/2000/svg\"")
                .append(attribute("width", bounds.width()))
                .append(attribute("height", bounds.height()))
                .append(" viewBox=\"" + view + "\">\n<title>" + Markup.text(title) + "</title>\n");
    }

    @Override
    public void fill(Shape shape, Ink ink) {
        path(shape, paint("fill", ink));
    }

    @Override
    public void stroke(Shape shape, Ink ink, double width) {
        path(shape, line(ink, width));
    }

    @Override
    public void dash(Shape shape, Ink ink, double width) {
        path(shape, line(ink, width) + attribute("stroke-dasharray", 5));
    }

    @Override
    public void text(String text, double x, double y, Align align, TextStyle face, Ink ink) {
        if (text.isEmpty()) {
            return;
        }
        xml.append("<text")
                .append(attribute("x", startOf(text, x, align, face)))
                .append(attribute("y", baselineOf(y, face)))
                .append(attribute("textLength", face.width(text)))
                .append(" lengthAdjust=\"spacingAndGlyphs\" font-family=\"")
                .append(face == TextStyle.CODE ? "JetBrains Mono, monospace" : "Inter, Helvetica, Arial, sans-serif")
                .append('"')
                .append(attribute("font-size", face.size()))
                .append(face == TextStyle.TITLE || face == TextStyle.SMALL ? attribute("font-weight", 600) : "")
                .append(paint("fill", ink))
                .append('>')
                .append(Markup.text(text))
                .append("</text>\n");
    }

    byte[] finish() {
        return (xml + "</svg>\n").getBytes(StandardCharsets.UTF_8);
    }

    private void path(Shape shape, String style) {
        xml.append("<path d=\"");
        double[] at = new double[6];
        for (PathIterator path = shape.getPathIterator(null); !path.isDone(); path.next()) {
            xml.append(
                    switch (path.currentSegment(at)) {
                        case PathIterator.SEG_MOVETO -> "M" + numbers(at[0], at[1]);
                        case PathIterator.SEG_LINETO -> "L" + numbers(at[0], at[1]);
                        case PathIterator.SEG_QUADTO -> "Q" + numbers(at[0], at[1], at[2], at[3]);
                        case PathIterator.SEG_CUBICTO -> "C" + numbers(at);
                        default -> "Z";
                    });
        }
        xml.append('"').append(style).append("/>\n");
    }

    private String line(Ink ink, double width) {
        return " fill=\"none\"" + paint("stroke", ink) + attribute("stroke-width", width);
    }

    private String paint(String property, Ink ink) {
        double share = opacityOf(ink);
        return " " + property + "=\"" + ink.tone().hex(shade) + '"'
                + (share < 1 ? attribute(property + "-opacity", share) : "");
    }

    private static String attribute(String name, double value) {
        return " " + name + "=\"" + numbers(value) + '"';
    }

    private static String numbers(double... values) {
        return Arrays.stream(values)
                .mapToObj(value -> Numbers.text(Math.round(value * 100) / 100.0))
                .collect(Collectors.joining(" "));
    }
}
