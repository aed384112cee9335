{# A Design as DrawingML. Every switch is written out, since programs disagree on what a missing one means. #}
{% macro paint(colour, opacity=1) %}{% if colour %}<a:solidFill><a:srgbClr val="{{ colour[1:] | upper }}">{% if opacity < 1 %}<a:alpha val="{{ (opacity * 100000) | int }}"/>{% endif %}</a:srgbClr></a:solidFill>{% else %}<a:noFill/>{% endif %}{% endmacro %}

{% macro look(fill, pen) %}
<c:spPr>{{ paint(fill) }}<a:ln w="{{ ((pen.width if pen else 0) * 12700) | int }}" cap="flat">{{ paint(pen.colour, pen.opacity) if pen else paint(none) }}<a:prstDash val="{{ "dash" if pen and pen.dashed else "solid" }}"/><a:bevel/></a:ln></c:spPr>
{% endmacro %}

{% macro font(tag, colour, bold) %}<a:{{ tag }} lang="{{ language }}" sz="{{ (size * 100) | int }}" b="{{ bold | int }}">{{ paint(colour) }}</a:{{ tag }}>{% endmacro %}

{% macro lettering(colour, bold=false, body="") %}
<c:txPr><a:bodyPr {{ body | safe }}/><a:lstStyle/><a:p><a:pPr>{{ font("defRPr", colour, bold) }}</a:pPr><a:endParaRPr lang="{{ language }}"/></a:p></c:txPr>
{% endmacro %}

{% macro words(text, colour, bold=false, body="wrap='none'") %}
<c:tx><c:rich><a:bodyPr {{ body | safe }}/><a:lstStyle/><a:p><a:pPr>{{ font("defRPr", colour, bold) }}</a:pPr><a:r>{{ font("rPr", colour, bold) }}<a:t>{{ text }}</a:t></a:r></a:p></c:rich></c:tx>
{% endmacro %}

{% macro cells(reference, values, kind) %}
<c:{{ kind }}Ref><c:f>{{ reference }}</c:f><c:{{ kind }}Cache>
{% if kind == "num" %}<c:formatCode>General</c:formatCode>{% endif %}
<c:ptCount val="{{ values | length }}"/>
{% for value in values %}{% if value is not none %}<c:pt idx="{{ loop.index0 }}"><c:v>{{ value }}</c:v></c:pt>{% endif %}{% endfor %}
</c:{{ kind }}Cache></c:{{ kind }}Ref>
{% endmacro %}

{% macro shows(value) %}
<c:showLegendKey val="0"/><c:showVal val="{{ value | int }}"/><c:showCatName val="0"/><c:showSerName val="0"/><c:showPercent val="0"/><c:showBubbleSize val="0"/>
{% endmacro %}

{% macro series(each) %}
{% set number = design.series.index(each) %}
<c:ser><c:idx val="{{ number }}"/><c:order val="{{ number }}"/>
<c:tx>{{ cells(columns[number][1].head, [each.name], "str") }}</c:tx>
{{ look(each.fill, each.pen) }}
{% if each.kind == "bar" %}
  <c:invertIfNegative val="0"/>
{% elif each.dots %}
  <c:marker><c:symbol val="circle"/><c:size val="{{ (size * 0.5) | round | int }}"/>{{ look(each.pen.colour, none) }}</c:marker>
{% else %}
  <c:marker><c:symbol val="none"/></c:marker>
{% endif %}
{% if each.labels or each.number_format %}
  <c:dLbls>
  {% for index, label in each.labels | dictsort %}
    <c:dLbl><c:idx val="{{ index }}"/>
    {% if label.shift %}<c:layout><c:manualLayout><c:x val="{{ label.shift[0] }}"/><c:y val="{{ label.shift[1] }}"/></c:manualLayout></c:layout>{% endif %}
    {{ words(label.text, label.colour, label.bold) }}{{ look(none, none) }}<c:dLblPos val="{{ label.position }}"/>{{ shows(true) }}</c:dLbl>
  {% endfor %}
  <c:numFmt formatCode="{{ each.number_format or "General" }}" sourceLinked="0"/>{{ look(none, none) }}{{ lettering(colours.INK, each.fill != colours.FILLS.plain, "wrap='none'") }}
  <c:dLblPos val="{{ "outEnd" if each.kind == "bar" else "ctr" }}"/>{{ shows(each.number_format != "") }}{% if each.kind != "bar" %}<c:showLeaderLines val="0"/>{% endif %}
  </c:dLbls>
{% endif %}
{% if each.across %}
  <c:trendline><c:name>{{ each.name }}</c:name>{{ look(none, each.across) }}<c:trendlineType val="linear"/><c:forward val="0.5"/><c:backward val="0.2"/><c:dispRSqr val="0"/><c:dispEq val="0"/></c:trendline>
{% endif %}
{% set across, upright = columns[number] %}
{% if each.kind == "scatter" %}
  <c:xVal>{{ cells(across.reference, across.values, "num") }}</c:xVal><c:yVal>{{ cells(upright.reference, upright.values, "num") }}</c:yVal>
{% else %}
  <c:cat>{{ cells(across.reference, across.values, "str") }}</c:cat><c:val>{{ cells(upright.reference, upright.values, "num") }}</c:val>
{% endif %}
{% if each.kind != "bar" %}<c:smooth val="0"/>{% endif %}
</c:ser>
{% endmacro %}

{# Axis 1 has the categories or the x values, and axis 2 the values. Only lying bars use an axis' own labels. #}
{% macro axis(number, span, side) %}
<c:{{ "val" if span else "cat" }}Ax><c:axId val="{{ number }}"/>
<c:scaling><c:orientation val="{{ "maxMin" if design.lying and number == 1 else "minMax" }}"/>
{% if span %}<c:max val="{{ span[1] }}"/><c:min val="{{ span[0] }}"/>{% endif %}
</c:scaling><c:delete val="0"/><c:axPos val="{{ side }}"/>
{% if number == 2 and design.grid_step %}<c:majorGridlines>{{ look(none, pens.grid) }}</c:majorGridlines>{% endif %}
{% if number == 2 and design.axis_title %}<c:title>{{ words(design.axis_title, colours.MUTED) }}<c:overlay val="0"/></c:title>{% endif %}
<c:numFmt formatCode="General" sourceLinked="0"/><c:majorTickMark val="none"/><c:minorTickMark val="none"/>
<c:tickLblPos val="{{ "low" if design.lying and number == 1 else "none" }}"/>
{{ look(none, pens.axis if number == 1 else none) }}{{ lettering(colours.INK) }}
<c:crossAx val="{{ 3 - number }}"/><c:crosses val="{{ "max" if design.lying and number == 2 else "autoZero" }}"/>
{% if span %}
  <c:crossBetween val="{{ "midCat" if design.x_span else "between" }}"/>{% if number == 2 and design.grid_step %}<c:majorUnit val="{{ design.grid_step }}"/>{% endif %}
{% else %}
  <c:auto val="0"/><c:lblAlgn val="ctr"/><c:lblOffset val="100"/><c:tickLblSkip val="1"/><c:noMultiLvlLbl val="1"/>
{% endif %}
</c:{{ "val" if span else "cat" }}Ax>
{% endmacro %}

<c:chartSpace xmlns:c="http://schemas.openxmlformats.org/drawingml/2006/chart" xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">
<c:date1904 val="0"/><c:roundedCorners val="0"/>
<c:chart><c:autoTitleDeleted val="1"/><c:plotArea>
<c:layout><c:manualLayout><c:layoutTarget val="inner"/><c:xMode val="edge"/><c:yMode val="edge"/>
{% for name in "xywh" %}<c:{{ name }} val="{{ design.area[loop.index0] | round(4) }}"/>{% endfor %}
</c:manualLayout></c:layout>
{% for kind, group in design.series | groupby("kind") %}
  <c:{{ kind }}Chart>
  {% if kind == "bar" %}<c:barDir val="{{ "bar" if design.lying else "col" }}"/><c:grouping val="{{ "stacked" if design.stacked else "clustered" }}"/>
  {% elif kind == "line" %}<c:grouping val="standard"/>
  {% else %}<c:scatterStyle val="lineMarker"/>
  {% endif %}
  <c:varyColors val="0"/>
  {% for each in group %}{{ series(each) }}{% endfor %}
  {% if kind == "bar" %}<c:gapWidth val="{{ design.gap }}"/><c:overlap val="100"/>{% elif kind == "line" %}<c:marker val="1"/>{% endif %}
  <c:axId val="1"/><c:axId val="2"/></c:{{ kind }}Chart>
{% endfor %}
{{ axis(1, design.x_span, "l" if design.lying else "b") }}{{ axis(2, design.span, "b" if design.lying else "l") }}
{{ look(none, none) }}
</c:plotArea>
<c:plotVisOnly val="1"/><c:dispBlanksAs val="gap"/>
</c:chart>
{{ look("#ffffff", none) }}{{ lettering(colours.INK) }}
<c:externalData r:id="rId1"><c:autoUpdate val="0"/></c:externalData>
</c:chartSpace>
