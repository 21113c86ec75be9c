<?xml version="1.0" encoding="UTF-8"?>
<!-- Each consideration, and each way of joining a score. -->
<Wits Version="1">
  <Project Palettes="None"/>
  <PropertyType Name="size" Type="Float"/>
  <ConsiderationType Name="Mood"><Parameter Name="Bias" Type="Float"/></ConsiderationType>
  <Blackboard Name="Board"><Variable Name="half" Type="Float" Default="0.5"/></Blackboard>
  <Consideration Name="Half" Blackboard="Board" Type="Value" Of="half" As="Addend" Scale="4"/>
  <Utility Name="Measures">
    <Option Name="Bob" Weight="0">
      <Target Type="NamedEntity" EntityName="bob"/>
      <Consideration Type="Distance" Min="1" Max="9" As="Addend"/>
      <Consideration Type="LineOfSight" As="Addend"/>
      <Consideration Type="Facing" As="Addend"/>
      <Consideration Type="Rank" Max="4" As="Addend"/>
      <Consideration Type="Role" Role="scout" As="Addend"/>
      <Consideration Type="Count" Radius="2" Max="4" As="Addend"><Filters><Filter Type="Tag" Tag="tall"/></Filters></Consideration>
      <Consideration Type="Ratio" Property="size" Max="2" As="Addend"/>
      <Consideration Type="Mood" Bias="2" As="Addend"/>
      <Consideration Name="Nobody" Type="Distance" As="Addend"><Target Type="NamedEntity" EntityName="{'no' + 'body'}"/></Consideration>
      <Do><Log Message="{candidate}"/></Do>
    </Option>
  </Utility>
  <Utility Name="Joins" Compensate="true">
    <Option Name="Product">
      <Consideration Type="Value" Of="0.5"/>
      <Consideration Type="Value" Of="true"/>
      <Consideration Type="Reference" ConsiderationName="Half"/>
      <Do><Log Message="the higher score"/></Do>
    </Option>
    <Option Name="Ranked" Weight="0.25">
      <Consideration Type="Reference" ConsiderationName="Half" As="Rank" Scale="2"/>
      <Do><Log Message="the higher rank"/></Do>
    </Option>
  </Utility>
  <Utility Name="Remembers">
    <Option Name="Only">
      <Consideration Name="Since" Type="History" As="Addend"/>
      <Consideration Name="Running" Type="History" Measure="Running" As="Addend"/>
      <Consideration Name="Starts" Type="History" Measure="Count" Max="4" As="Addend"/>
      <Consideration Type="Random" As="Addend"/>
      <Do><Wait Duration="0.1s"/></Do>
    </Option>
  </Utility>
</Wits>
