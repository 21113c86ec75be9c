package dev.wits.diagram.paint;

import dev.wits.program.catalogue.ElementType;
import dev.wits.schema.xml.Element;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.IkonHandler;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** A symbol and its colour. Each kind of thing has a symbol of its own, so none is told by colour alone. */
public record Icon(Ikon symbol, Tone tone) {
    public static final Icon ERROR = new Icon(MaterialDesignA.ALERT_CIRCLE, Tone.FAILURE);
    public static final Icon WARNING = new Icon(MaterialDesignA.ALERT, Tone.ATTENTION);

    private static final Map<String, Ikon> SYMBOLS = new ConcurrentHashMap<>();

    /** Returns the icon of a kind of node or definition. Null stands for an element that the format lacks. */
    public static Icon of(@Nullable ElementType type) {
        return type == null
                ? ERROR
                : new Icon(SYMBOLS.computeIfAbsent(type.icon(), Icon::symbolOf), toneOf(type.colour()));
    }

    public static Icon of(Element element) {
        return of(element.type().orElse(null));
    }

    public static Icon ofBreakpoint(BreakpointStyle dot) {
        return switch (dot) {
            case PLAIN -> new Icon(MaterialDesignC.CIRCLE, Tone.FAILURE);
            case CONDITIONAL -> new Icon(MaterialDesignH.HELP_CIRCLE, Tone.FAILURE);
            case LOGGING -> new Icon(MaterialDesignR.RHOMBUS, Tone.FAILURE);
            case BROKEN -> new Icon(MaterialDesignA.ALERT_CIRCLE_OUTLINE, Tone.ATTENTION);
            case OFF, NONE -> new Icon(MaterialDesignC.CIRCLE_OFF_OUTLINE, Tone.MUTED);
        };
    }

    private static Tone toneOf(ElementType.Colour colour) {
        return switch (colour) {
            case GREY -> Tone.MUTED;
            case BLUE -> Tone.ACCENT;
            case TEAL -> Tone.DECORATOR;
            case GREEN -> Tone.SUCCESS;
            case AMBER -> Tone.ATTENTION;
            case VIOLET -> Tone.NOTE;
            case RED -> Tone.FAILURE;
        };
    }

    /** Ikonli keeps the icons of each initial apart, and has one handler for each. */
    private static Ikon symbolOf(String name) {
        String code = "mdi2" + name.charAt(0) + "-" + name;
        return ServiceLoader.load(IkonHandler.class, Icon.class.getClassLoader()).stream()
                .map(ServiceLoader.Provider::get)
                .filter(handler -> handler.supports(code))
                .findFirst()
                .orElseThrow()
                .resolve(code);
    }
}
