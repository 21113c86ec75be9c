package dev.wits.diagram.picture;

import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.ColorTheme;
import dev.wits.diagram.paint.Ink;
import dev.wits.diagram.paint.TextStyle;
import dev.wits.diagram.paint.Tone;
import dev.wits.diagram.paint.Typefaces;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Paints an image, at twice the size unless that would be too large to hold. */
final class PngBrush extends PictureBrush {
    private static final double MOST_PIXELS = 24e6;
    private static final double LONGEST_SIDE = 30_000;

    private final BufferedImage image;
    private final Graphics2D graphics;

    PngBrush(Box bounds, ColorTheme shade) {
        super(shade);
        double scale = scaleFor(bounds);
        image = new BufferedImage(
                (int) Math.ceil(bounds.width() * scale),
                (int) Math.ceil(bounds.height() * scale),
                BufferedImage.TYPE_INT_RGB);
        graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setBackground(new Color(Tone.CANVAS.rgb(shade)));
        graphics.clearRect(0, 0, image.getWidth(), image.getHeight());
        graphics.scale(scale, scale);
        graphics.translate(-bounds.x(), -bounds.y());
    }

    static double scaleFor(Box bounds) {
        double byArea = Math.sqrt(MOST_PIXELS / (bounds.width() * bounds.height()));
        return Math.min(2, Math.min(byArea, LONGEST_SIDE / Math.max(bounds.width(), bounds.height())));
    }

    @Override
    public void fill(Shape shape, Ink ink) {
        use(ink);
        graphics.fill(shape);
    }

    @Override
    public void stroke(Shape shape, Ink ink, double width) {
        draw(shape, ink, new BasicStroke((float) width));
    }

    @Override
    public void dash(Shape shape, Ink ink, double width) {
        float[] dashes = {5};
        draw(shape, ink, new BasicStroke((float) width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, 0));
    }

    @Override
    public void text(String text, double x, double y, Align align, TextStyle face, Ink ink) {
        use(ink);
        // The system's fonts stand in for the scripts that the bundled ones lack.
        boolean bundled = Typefaces.of(face).canDisplayUpTo(text) < 0;
        graphics.setFont(bundled ? Typefaces.of(face) : new Font(Font.SANS_SERIF, Font.PLAIN, (int) face.size()));
        graphics.drawString(text, (float) startOf(text, x, align, face), (float) baselineOf(y, face));
    }

    byte[] finish() {
        graphics.dispose();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(new IIOImage(image, null, markFor(writer)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }

    /** Returns a text chunk that says who drew the image. Only an image that has it is ever replaced by another. */
    private IIOMetadata markFor(ImageWriter writer) throws IOException {
        IIOMetadataNode entry = new IIOMetadataNode("tEXtEntry");
        entry.setAttribute("keyword", "Software");
        entry.setAttribute("value", "Wits");
        IIOMetadataNode chunk = new IIOMetadataNode("tEXt");
        chunk.appendChild(entry);
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
        IIOMetadataNode root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
        root.appendChild(chunk);
        metadata.mergeTree(root.getNodeName(), root);
        return metadata;
    }

    private void draw(Shape shape, Ink ink, BasicStroke stroke) {
        use(ink);
        graphics.setStroke(stroke);
        graphics.draw(shape);
    }

    private void use(Ink ink) {
        int alpha = (int) Math.round(255 * opacityOf(ink));
        graphics.setColor(new Color((alpha << 24) | ink.tone().rgb(shade), true));
    }
}
