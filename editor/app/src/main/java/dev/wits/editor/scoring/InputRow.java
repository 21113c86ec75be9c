package dev.wits.editor.scoring;

import atlantafx.base.controls.ProgressSliderSkin;
import dev.wits.diagram.scoring.ShownScores;
import dev.wits.editor.theme.Chooser;
import dev.wits.editor.theme.ValidationMarks;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.value.BadValue;
import dev.wits.schema.value.Literals;
import dev.wits.testkit.preview.PreviewInput;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** One input of a preview: a slider with its number, a switch, a choice or a text. */
public final class InputRow extends HBox {
    private final PreviewInput input;
    private final Consumer<Object> changed;
    private final Consumer<Object> display;
    private boolean showing;

    /** Its control has the id {@code input-} and the input's name, with dashes for all but letters and digits. */
    public InputRow(PreviewInput input, Consumer<Object> changed) {
        this.input = input;
        this.changed = changed;
        getStyleClass().add("what-if-line");
        if (input.initial() instanceof Boolean) {
            display = addSwitch();
        } else if (input.initial() instanceof Double) {
            display = addSlider();
        } else {
            display = input.choices().isEmpty() ? addText() : addChoice();
        }
    }

    public void show(Object value) {
        showing = true;
        display.accept(value);
        showing = false;
    }

    private void tell(Object value) {
        if (!showing) {
            changed.accept(value);
        }
    }

    private void addControl(Region control) {
        control.setId("input-" + input.name().replaceAll("\\W+", "-"));
        control.setMinWidth(0);
        if (!(control instanceof CheckBox)) {
            Label label = Widgets.paragraph(input.name(), "input-name");
            label.setMnemonicParsing(false);
            label.setLabelFor(control);
            getChildren().add(label);
            control.setPrefWidth(40);
        }
        getChildren().add(Widgets.stretched(control));
    }

    private Consumer<Object> addSwitch() {
        CheckBox box = new CheckBox(input.name());
        box.setMnemonicParsing(false);
        box.setWrapText(true);
        box.setOnAction(event -> tell(box.isSelected()));
        addControl(box);
        return value -> box.setSelected(value.equals(true));
    }

    private Consumer<Object> addText() {
        TextField box = new TextField();
        box.textProperty().addListener((property, before, text) -> tell(text.strip()));
        addControl(box);
        return value -> {
            if (!box.isFocused()) {
                box.setText(value.toString());
            }
        };
    }

    private Consumer<Object> addChoice() {
        Chooser<String> box = new Chooser<>("", choice -> choice, changed::accept);
        addControl(box);
        return value -> box.offer(input.choices(), value.toString());
    }

    /** The number can be typed too, and may then lie beyond the slider's ends. */
    private Consumer<Object> addSlider() {
        double span = input.max() > input.min() ? input.max() - input.min() : 1;
        double step = input.whole() ? 1 : Math.max(0.01, Math.pow(10, Math.floor(Math.log10(span)) - 2));
        Slider slider = Widgets.styled(new Slider(input.min(), input.min() + span, input.min()), "small");
        slider.setSkin(new ProgressSliderSkin(slider));
        slider.setBlockIncrement(Math.max(step, span / 20));
        TextField number = Widgets.styled(new TextField(), "input-number");
        number.setAccessibleText(input.name());
        Consumer<Double> spell = value -> number.setText((ShownScores.spellInput(value) + " " + input.unit()).strip());
        slider.valueProperty().addListener((property, before, position) -> {
            if (!showing && !number.isFocused()) {
                double value = Math.rint(position.doubleValue() / step) * step;
                spell.accept(value);
                tell(value);
            }
        });
        number.textProperty().addListener((property, before, text) -> {
            if (number.isFocused()) {
                typed(number, text).ifPresent(this::tell);
            }
        });
        addControl(slider);
        getChildren().add(number);
        return value -> {
            if (!slider.isValueChanging()) {
                slider.setValue((Double) value);
            }
            if (!number.isFocused()) {
                spell.accept((Double) value);
                ValidationMarks.setInvalid(number, false);
            }
        };
    }

    private OptionalDouble typed(TextField box, String text) {
        try {
            double value = Literals.decimal(text.replace(input.unit(), "").strip());
            ValidationMarks.setInvalid(box, false);
            box.setTooltip(null);
            return OptionalDouble.of(input.whole() ? Math.rint(value) : value);
        } catch (BadValue halfTyped) {
            ValidationMarks.setInvalid(box, true);
            box.setTooltip(new Tooltip(halfTyped.problem()));
            return OptionalDouble.empty();
        }
    }
}
