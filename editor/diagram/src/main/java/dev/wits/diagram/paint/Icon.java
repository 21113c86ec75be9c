package dev.wits.diagram.paint;

import dev.wits.program.catalogue.ElementType;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignN;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** A symbol and its colour. Each kind of thing has a symbol of its own, so none is told by colour alone. */
public record Icon(Ikon symbol, Tone tone) {
    public static final Icon ERROR = new Icon(MaterialDesignA.ALERT_CIRCLE, Tone.FAILURE);
    public static final Icon WARNING = new Icon(MaterialDesignA.ALERT, Tone.ATTENTION);

    /** Returns the icon of a kind of node or definition. Null stands for an element that the format lacks. */
    public static Icon of(@Nullable ElementType type) {
        return type == null ? ERROR : new Icon(symbolOf(type), toneOf(type));
    }

    public static Icon ofBreakpoint(Dot dot) {
        return switch (dot) {
            case PLAIN -> new Icon(MaterialDesignC.CIRCLE, Tone.FAILURE);
            case CONDITIONAL -> new Icon(MaterialDesignH.HELP_CIRCLE, Tone.FAILURE);
            case LOGGING -> new Icon(MaterialDesignR.RHOMBUS, Tone.FAILURE);
            case BROKEN -> new Icon(MaterialDesignA.ALERT_CIRCLE_OUTLINE, Tone.ATTENTION);
            case OFF, NONE -> new Icon(MaterialDesignC.CIRCLE_OFF_OUTLINE, Tone.MUTED);
        };
    }

    private static Tone toneOf(ElementType type) {
        return switch (type.name()) {
            case "Tree", "Control", "Tick", "Advance" -> Tone.ACCENT;
            case "Run", "Utility", "Option", "Consideration", "Mock" -> Tone.NOTE;
            case "Machine", "State", "Final", "History", "Transition" -> Tone.DECORATOR;
            case "Condition", "Chance", "Scenario", "Target", "Pick", "Filter", "Picker", "Expect" -> Tone.ATTENTION;
            case "Test", "Htn", "Goap", "Branch", "AnyOrder", "Step" -> Tone.ACCENT;
            case "Method", "Task", "Continue" -> Tone.NOTE;
            case "Goal", "FindFact" -> Tone.ATTENTION;
            case "Breakpoint", "Trap" -> Tone.FAILURE;
            default ->
                switch (type.group()) {
                    case "Flow" -> Tone.ACCENT;
                    case "Decorators" -> Tone.DECORATOR;
                    case "Basics", "Game", "Facts" -> Tone.SUCCESS;
                    default -> Tone.MUTED;
                };
        };
    }

    private static Ikon symbolOf(ElementType type) {
        return switch (type.name()) {
            case "Tree", "Run" -> MaterialDesignS.SITEMAP_OUTLINE;
            case "Htn", "Method" -> MaterialDesignF.FILE_TREE_OUTLINE;
            case "Goap", "Goal" -> MaterialDesignF.FLAG_CHECKERED;
            case "Task" -> MaterialDesignC.CLIPBOARD_LIST_OUTLINE;
            case "AnyOrder" -> MaterialDesignS.SHUFFLE_VARIANT;
            case "Continue" -> MaterialDesignS.STEP_FORWARD;
            case "Step" -> MaterialDesignS.SHOE_PRINT;
            case "Effects" -> MaterialDesignA.AUTO_FIX;
            case "FactType" -> MaterialDesignD.DATABASE_OUTLINE;
            case "AddFact" -> MaterialDesignD.DATABASE_PLUS_OUTLINE;
            case "RemoveFact" -> MaterialDesignD.DATABASE_MINUS_OUTLINE;
            case "FindFact" -> MaterialDesignD.DATABASE_SEARCH_OUTLINE;
            case "Machine" -> MaterialDesignS.STATE_MACHINE;
            case "Utility", "Consideration", "ConsiderationType" -> MaterialDesignC.CHART_BELL_CURVE_CUMULATIVE;
            case "Target", "Pick", "TargetType" -> MaterialDesignC.CROSSHAIRS;
            case "State" -> MaterialDesignS.SQUARE_ROUNDED_OUTLINE;
            case "Final" -> MaterialDesignC.CIRCLE_DOUBLE;
            case "History" -> MaterialDesignH.HISTORY;
            case "Transition" -> MaterialDesignR.RAY_START_ARROW;
            case "Option" -> MaterialDesignP.POLL;
            case "Filter", "Filters", "FilterType" -> MaterialDesignF.FILTER_OUTLINE;
            case "Picker" -> MaterialDesignT.TROPHY_OUTLINE;
            case "Offsets" -> MaterialDesignA.ARROW_ALL;
            case "Archetype", "Entity" -> MaterialDesignA.ACCOUNT_OUTLINE;
            case "Variable" -> MaterialDesignV.VARIABLE;
            case "Parameter" -> MaterialDesignT.TUNE_VARIANT;
            case "Variant", "Branch" -> MaterialDesignS.SOURCE_BRANCH;
            case "Mock" -> MaterialDesignD.DRAMA_MASKS;
            case "Remove" -> MaterialDesignA.ACCOUNT_REMOVE_OUTLINE;
            case "Marker" -> MaterialDesignM.MAP_MARKER_OUTLINE;
            case "Tick" -> MaterialDesignP.PLAY_OUTLINE;
            case "Advance" -> MaterialDesignF.FAST_FORWARD_OUTLINE;
            case "SaveAndRestore" -> MaterialDesignC.CONTENT_SAVE_OUTLINE;
            case "Output" -> MaterialDesignE.EXPORT;
            case "Answer" -> MaterialDesignM.MESSAGE_REPLY_OUTLINE;
            case "During" -> MaterialDesignD.DEBUG_STEP_INTO;
            case "Resume" -> MaterialDesignR.RESTORE;
            case "Remember" -> MaterialDesignA.ACCOUNT_GROUP_OUTLINE;
            case "Expect" -> MaterialDesignE.EYE_CHECK_OUTLINE;
            case "FunctionType" -> MaterialDesignF.FUNCTION_VARIANT;
            case "PropertyType" -> MaterialDesignT.TAG_TEXT_OUTLINE;
            case "Enum" -> MaterialDesignT.TAG_OUTLINE;
            case "Sequence", "ControlType" -> MaterialDesignA.ARROW_RIGHT;
            case "Selector" -> MaterialDesignH.HELP;
            case "Choose" -> MaterialDesignC.CALL_SPLIT;
            case "Parallel" -> MaterialDesignC.CHEVRON_TRIPLE_RIGHT;
            case "Rotate" -> MaterialDesignR.ROTATE_RIGHT;
            case "Random" -> MaterialDesignD.DICE_5_OUTLINE;
            case "Invert" -> MaterialDesignS.SWAP_VERTICAL;
            case "AlwaysSucceed" -> MaterialDesignC.CHECK_CIRCLE_OUTLINE;
            case "AlwaysFail" -> MaterialDesignC.CLOSE_CIRCLE_OUTLINE;
            case "Repeat" -> MaterialDesignR.REPEAT;
            case "Retry" -> MaterialDesignR.REPLAY;
            case "Timeout" -> MaterialDesignT.TIMER_OUTLINE;
            case "Cooldown" -> MaterialDesignS.SNOWFLAKE;
            case "Once" -> MaterialDesignN.NUMERIC_1_CIRCLE_OUTLINE;
            case "Semaphore" -> MaterialDesignT.TRAFFIC_LIGHT_OUTLINE;
            case "Service", "Every" -> MaterialDesignU.UPDATE;
            case "Wait" -> MaterialDesignC.CLOCK_OUTLINE;
            case "WaitFor", "EventType" -> MaterialDesignB.BELL_OUTLINE;
            case "Condition", "ConditionType" -> MaterialDesignH.HELP_RHOMBUS_OUTLINE;
            case "Chance" -> MaterialDesignP.PERCENT;
            case "Set" -> MaterialDesignE.EQUAL;
            case "Script" -> MaterialDesignC.CODE_BRACES;
            case "Cancel" -> MaterialDesignT.TIMER_OFF_OUTLINE;
            case "Send" -> MaterialDesignS.SEND_OUTLINE;
            case "Action", "ActionType" -> MaterialDesignL.LIGHTNING_BOLT;
            case "Log" -> MaterialDesignT.TEXT;
            case "Breakpoint" -> MaterialDesignR.RECORD_CIRCLE_OUTLINE;
            case "Trap" -> MaterialDesignE.EXCLAMATION_THICK;
            case "OnExit" -> MaterialDesignE.EXIT_TO_APP;
            case "Draft" -> MaterialDesignP.PENCIL;
            case "Blackboard" -> MaterialDesignF.FORMAT_LIST_BULLETED;
            case "Scenario" -> MaterialDesignM.MAP_OUTLINE;
            case "Test" -> MaterialDesignF.FLASK_OUTLINE;
            default -> MaterialDesignC.COG_OUTLINE;
        };
    }
}
