package dev.wits.diagram.picture;

import dev.wits.diagram.Annotations;
import dev.wits.diagram.Diagram;
import dev.wits.diagram.DiagramTints;
import dev.wits.diagram.Folding;
import dev.wits.diagram.machine.MachineDiagram;
import dev.wits.diagram.paint.Box;
import dev.wits.diagram.paint.Brush;
import dev.wits.diagram.paint.ColorTheme;
import dev.wits.diagram.paint.ItemAppearance;
import dev.wits.diagram.paint.Tint;
import dev.wits.diagram.paint.Tone;
import dev.wits.diagram.scoring.ShownScores;
import dev.wits.diagram.target.InlinePickers;
import dev.wits.diagram.target.TargetDiagram;
import dev.wits.diagram.tree.TreeDiagram;
import dev.wits.diagram.utility.UtilityDiagram;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.Parts;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Element;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A diagram with its frames and notes, ready to be written to a file. */
public final class DiagramImage {
    private static final double MARGIN = 28;

    private final Element subject;
    private final Diagram diagram;
    private final Annotations annotations;
    private final Box bounds;
    private final DiagramTints tinting;
    private final InlinePickers pickers;

    /** The kinds of file. */
    public enum Format {
        SVG,
        PNG;

        /** Goes by the end of a file's name, in any letter case. */
        public static Optional<Format> of(Path file) {
            String name = file.toString().toUpperCase(Locale.ROOT);
            return Stream.of(values())
                    .filter(format -> name.endsWith("." + format))
                    .findFirst();
        }
    }

    /** Pictures a diagram that is already laid out. */
    public DiagramImage(Element subject, Diagram diagram) {
        this(subject, diagram, Map.of(), InlinePickers.NONE);
    }

    private DiagramImage(Element subject, Diagram diagram, Map<Element, Tint> tints, InlinePickers pickers) {
        this.subject = subject;
        this.pickers = pickers;
        this.tinting = DiagramTints.of(diagram, tints);
        this.diagram = diagram;
        this.annotations = Annotations.of(subject, diagram);
        this.bounds = pickers.around(annotations.around(diagram.bounds())).grown(MARGIN);
    }

    /** Lays a definition or a {@code Do} out, if it is of a kind that has a graph. */
    public static Optional<DiagramImage> of(Element definition, Declarations declarations) {
        return definition
                .type()
                .map(type -> diagramOf(definition, declarations))
                .map(laid -> new DiagramImage(definition, laid));
    }

    private static @Nullable Diagram diagramOf(Element subject, Declarations declarations) {
        if (subject.is(Definitions.TREE, Definitions.GOAP_SET, MachineParts.DO, Parts.SENSORS)
                || subject.has(Trait.PLANNER)) {
            return TreeDiagram.of(subject, declarations, Folding.NONE);
        }
        if (subject.is(Definitions.MACHINE)) {
            return MachineDiagram.of(subject, declarations);
        }
        if (subject.is(Definitions.UTILITY) || subject.has(Trait.SET) || subject.has(Trait.CONSIDERATION)) {
            return UtilityDiagram.of(subject, declarations, ShownScores.NONE);
        }
        return subject.has(Trait.TARGET) ? TargetDiagram.of(subject, declarations, ShownScores.NONE) : null;
    }

    public DiagramImage tinted(Map<Element, Tint> tints) {
        return new DiagramImage(subject, diagram, tints, pickers);
    }

    /** Adds each picker that is written inside the subject, under its graph. */
    public DiagramImage withPickers(Declarations declarations) {
        return new DiagramImage(
                subject,
                diagram,
                Map.of(),
                InlinePickers.of(subject, declarations, annotations.around(diagram.bounds())));
    }

    public byte[] bytes(Format format, ColorTheme shade) {
        if (format == Format.SVG) {
            SvgBrush svg = new SvgBrush(NodeIds.label(subject), bounds, shade);
            paint(svg, 1);
            return svg.finish();
        }
        PngBrush png = new PngBrush(bounds, shade);
        paint(png, PngBrush.scaleFor(bounds));
        return png.finish();
    }

    /** Returns false if it is so large that a PNG of it is too small to read. */
    public boolean fitsPng() {
        return PngBrush.scaleFor(bounds) >= Diagram.DETAIL_SCALE;
    }

    private void paint(Brush brush, double scale) {
        brush.fill(bounds.grown(MARGIN), 0, Tone.CANVAS);
        annotations.paintFrames(brush);
        diagram.paint(brush, element -> ItemAppearance.PLAIN, bounds, scale);
        tinting.paint(brush, bounds, scale);
        annotations.paintNotes(brush);
        pickers.paint(brush, scale);
    }
}
