<playerCollection>
<player name="Lacking"><buy name="Goons"/></player>
<player name="One #1">
  <board contents="Throne_Room, Moat"/>
  <buy name="Province"/>
  <buy name="Gold"/>
  <buy name="Smithy"><condition>
    <left type="countCardsInDeck" attribute="Smithy"/><operator type="smallerThan"/>
    <right type="countCardTypeInDeck" attribute="Treasure"/>
    <extra_operation type="divideBy" attribute="11.0"/>
  </condition></buy>
  <buy name="Silver"/>
</player>
</playerCollection>
