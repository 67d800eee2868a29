// Written by scripts/learn/inflection.ts from Universal Dependencies (CC BY-SA): Turkish-BOUN, Turkish-Kenet.
import type { Recipe } from '../../scripts/recipe.js';

export default {
  baseEndings: `
    a:7 acak:1 adde:9 ade:9 aha:3 alla:9 alın:4 ana:2 anan:1 anır:0 aran:0 ata:2 atı:2 aya:0 ayan:0 cu:7 cü:7 cı:5
    da:0 daki:0 dan:0 de:1 deki:0 den:0 deniz:9 doğu:9 du:6 dışı:5 e:6 ecek:0 eda:9 edir:0 ele:7 emi:1 en:6 eni:2
    ere:1 eri:3 erim:2 eriye:0 esi:0 eti:1 etin:1 etrelik:0 eye:0 eyen:0 gu:9 gun:9 gü:9 gün:9 günlük:2 gı:9 gın:9
    i:6 ibi:0 ifi:0 ile:5 ili:3 iliş:0 imi:0 imin:0 in:4 ine:0 ini:0 iri:2 irim:0 isi:0 istan:9 ite:7 iti:0
    iyecek:9 iyorlar:9 izi:1 izin:0 kale:9 kan:5 kaptan:9 kar:3 kin:8 kta:0 kı:5 kın:4 la:1 lar:0 lara:0 ları:0
    le:1 len:2 ler:0 leri:0 lerin:0 lik:7 lir:3 lu:6 luk:7 lü:6 lı:6 lık:6 m:7 ma:3 mak:0 mdir:0 me:3 mek:1 mem:0
    mim:0 miz:1 mize:0 miş:2 müş:1 mız:0 mış:0 nen:1 nim:1 nin:0 niz:1 nız:1 olü:0 omak:9 ona:0 oğa:9 pı:6 ren:2
    rlük:0 rtesi:7 rı:4 se:3 taki:0 tan:1 te:2 ten:0 tta:0 tü:5 tı:7 u:1 ulan:0 ulur:0 umuz:0 un:2 una:0 unuz:0
    ura:0 uran:2 uya:0 uyan:0 uğum:0 uş:3 yağı:5 yi:0 z:7 za:1 çta:0 çı:4 ü:1 üda:9 ülür:0 ümüz:0 ün:1 üne:0 üze:1
    üğüm:1 ğa:1 ğe:0 ği:1 ğim:0 ğin:0 ğım:0 ı:0 ıdır:0 ıksı:9 ılan:1 ım:4 ıma:0 ın:0 ına:0 ınca:0 ıran:0 ıya:1
    ış:4 şa:3 şan:3 şen:1 şi:3 şta:1`,
  excludedBases: `
    ak:emiz al:ektianr am:ektn an:eiü ar:ei at:ekmianrlı ce:k ci:kta cı:et da:eiü de:şaıu ek:iaı el:ektar em:k
    en:aıu er:şaıu et:ekmşiaznrlı ik:mşsaznlı il:k im:aı in:aıu ir:tian it:k iz:aı iş:ka la:ei le:aıu li:aznıu
    lu:eiar lü:k lı:etisn ma:eiz me:anı mi:anl mı:ei na:ei ne:aıu ni:aıu nu:eiaı nı:eiü on:ektar ra:ei re:aı
    ri:aıu rı:ei si:ktmanı sı:emiznl ta:eminrlı te:mianrlı ti:ekanr tı:k uk:ear um:ea un:eiaı ur:k uz:ear ya:etmir
    ye:mazı yi:tanl yı:eti za:e ze:an ün:ea ğa:et ği:maı ğı:emi ık:etmis ım:ei ın:eiü ır:ea ız:ei ış:e`,
  endings: `
    acak acağını ade:ade aha:ah ala:ala ale:ale ama:a amız:a amızda:a ana:an anan:an aniye:aniye anın:a arı:ar
    ası:a ata:at aya:a ayacak:a ayan:a ayla:a cu:cu cı:cı cım:ç cının:cı da daki dan de deki den dikleri dikten
    dili:dil diği diğim diğimiz diğin diğine diğini dukları duktan duğu duğum duğunu dıkları dıktan dığı dığım
    dığımı dığına dığını ebilmek ecek eceğini edir:e ele:ele emi:em emiz:e emizin:e eni:en enin:e ere:er eri:er
    ese:es esi:e ete:et eti:et etin:et etrelik:etre eye:e eyen:e eyenler:e eyle:e eşi:eş ginin:gi gun:gun gün:gün
    gı:gı gın:gın ibe:ip ibi:ip ifi:if ihi:ih ile:ile imi:im imin:im imiz imize:i imizi imizin inceye inde inden
    ine ini inin iniz iri:ir isi:i istan:istan iti:it iye:i iyle izi:iz izme:izm işinde işme:iş kta:k kte:k kçı:k
    kı:kı la lamanın:la lar lara larda lardan larla ları larım larıma larımı larımın larımız ların larına larında
    larını larının larınız larıyla le ler lerde lerden lere leri lerime lerimi lerimiz lerin lerinde lerine lerini
    lerinin leriniz leriyle lerle lin:l liye:liye lmesi:l ltı:ltı lu:lu lı:lı madığı mak makla makta maktan maları
    mamak masını maya mayan mayı mediği mediğim mek mekle mekten mem:me memek meniz meye meyen mizde mizden miş
    muş müş mış nen:n nizi ntı:ntı ola:ol olü:ol ona:on ordu:ordu pı:pı ren:r rin:r rması:r rme:r rı:rı sinde
    sinden sine sini sinin siyle smini:sim su suna sunda sundaki sunu suyla sına sında sından sını sının sıyla
    taki tan ten tikten tiği tta:t tte:t tığı tığım tığında u uma:um un una unda undan unu unun unuz ura:ur
    uran:ur usundan:u uya:u uyla yi yu yı za:z zü:z züme:z çta:ç örü:ör ümü ümüzde ün ünde ündeki ünden üne ünü
    ünün ünüzü ürü:ür üsü:ü üsünü:ü üye:ü üyle üyü:ü ğa:k ğe:k ği:k ğim:k ğimde:k ğimi:k ğin:k ğü:k ğım:k ı ıma
    ımdan ımı ımız ımıza ımızda ımızdan ımızı ımızın ın ına ında ındaki ından ını ının ınız ınıza ınızı ısı:ı
    ıya:ı ıyla şa:ş şan:ş şen:ş şta:ş / abil acak acağ adık:a akl:akıl aklım:akıl aln:alın amız:a anlaşıl:anla
    annem:anne apıl:ap aran:ar artışma:artış ağz:ağız babam:baba bacağ:bacak bakış:bak bilen:bil bim:bi boyn:boyun
    dolar:dolar dum:t dönüş:dön dük düğ:düğün düşme:düş dığ gelen:gel gönl:gönül gönlüm:gönül göğs:göğüs hakk:hak
    ilem:ile ilen ilme ism:isim kad:kadın kafam:kafa karn:karın karş:karşı kma:k ktığ:k küs:kü lar larım larınız
    ledik:le ler leri lerim ley:le manız mecli:meclis miz nim:n numuz:un olum:ol oğl:oğul rme:r rmez:r sm:sım
    sor:sorun ttiğ:t umuz unum:un uruş:ur uyan:u uğum:uk yacağ yatım:yat çalışma:çalış çme:ç çıkarma:çık ömr:ömür
    ömrüm:ömür üdük:üdük ümüz ğr:ğru ıkar:ık ılan ılma ımız ınca ındaki ınt:ıntı ınız`,
} satisfies Partial<Recipe>;
