import type { Account } from '@ta/contracts';

// Tekdüzen Hesap Planı (Muhasebe Sistemi Uygulama Genel Tebliği 1, as amended), with cost accounts of option 7/A.
// Each row is a code, its normal side (Debit, Credit or Either) and its name.
const ROWS = `
1 D Dönen Varlıklar
10 D Hazır Değerler
100 D Kasa
101 D Alınan Çekler
102 D Bankalar
103 C Verilen Çekler ve Ödeme Emirleri (-)
108 D Diğer Hazır Değerler
11 D Menkul Kıymetler
110 D Hisse Senetleri
111 D Özel Kesim Tahvil, Senet ve Bonoları
112 D Kamu Kesimi Tahvil, Senet ve Bonoları
118 D Diğer Menkul Kıymetler
119 C Menkul Kıymetler Değer Düşüklüğü Karşılığı (-)
12 D Ticari Alacaklar
120 D Alıcılar
121 D Alacak Senetleri
122 C Alacak Senetleri Reeskontu (-)
124 C Kazanılmamış Finansal Kiralama Faiz Gelirleri (-)
126 D Verilen Depozito ve Teminatlar
127 D Diğer Ticari Alacaklar
128 D Şüpheli Ticari Alacaklar
129 C Şüpheli Ticari Alacaklar Karşılığı (-)
13 D Diğer Alacaklar
131 D Ortaklardan Alacaklar
132 D İştiraklerden Alacaklar
133 D Bağlı Ortaklıklardan Alacaklar
135 D Personelden Alacaklar
136 D Diğer Çeşitli Alacaklar
137 C Diğer Alacak Senetleri Reeskontu (-)
138 D Şüpheli Diğer Alacaklar
139 C Şüpheli Diğer Alacaklar Karşılığı (-)
15 D Stoklar
150 D İlk Madde ve Malzeme
151 D Yarı Mamuller - Üretim
152 D Mamuller
153 D Ticari Mallar
157 D Diğer Stoklar
158 C Stok Değer Düşüklüğü Karşılığı (-)
159 D Verilen Sipariş Avansları
17 D Yıllara Yaygın İnşaat ve Onarım Maliyetleri
170 D Yıllara Yaygın İnşaat ve Onarım Maliyetleri
178 D Yıllara Yaygın İnşaat Enflasyon Düzeltme Hesabı
179 D Taşeronlara Verilen Avanslar
18 D Gelecek Aylara Ait Giderler ve Gelir Tahakkukları
180 D Gelecek Aylara Ait Giderler
181 D Gelir Tahakkukları
19 D Diğer Dönen Varlıklar
190 D Devreden KDV
191 D İndirilecek KDV
192 D Diğer KDV
193 D Peşin Ödenen Vergiler ve Fonlar
195 D İş Avansları
196 D Personel Avansları
197 D Sayım ve Tesellüm Noksanları
198 D Diğer Çeşitli Dönen Varlıklar
199 C Diğer Dönen Varlıklar Karşılığı (-)
2 D Duran Varlıklar
22 D Ticari Alacaklar
220 D Alıcılar
221 D Alacak Senetleri
222 C Alacak Senetleri Reeskontu (-)
224 C Kazanılmamış Finansal Kiralama Faiz Gelirleri (-)
226 D Verilen Depozito ve Teminatlar
229 C Şüpheli Alacaklar Karşılığı (-)
23 D Diğer Alacaklar
231 D Ortaklardan Alacaklar
232 D İştiraklerden Alacaklar
233 D Bağlı Ortaklıklardan Alacaklar
235 D Personelden Alacaklar
236 D Diğer Çeşitli Alacaklar
237 C Diğer Alacak Senetleri Reeskontu (-)
239 C Şüpheli Diğer Alacaklar Karşılığı (-)
24 D Mali Duran Varlıklar
240 D Bağlı Menkul Kıymetler
241 C Bağlı Menkul Kıymetler Değer Düşüklüğü Karşılığı (-)
242 D İştirakler
243 C İştiraklere Sermaye Taahhütleri (-)
244 C İştirakler Sermaye Payları Değer Düşüklüğü Karşılığı (-)
245 D Bağlı Ortaklıklar
246 C Bağlı Ortaklıklara Sermaye Taahhütleri (-)
247 C Bağlı Ortaklıklar Sermaye Payları Değer Düşüklüğü Karşılığı (-)
248 D Diğer Mali Duran Varlıklar
249 C Diğer Mali Duran Varlıklar Karşılığı (-)
25 D Maddi Duran Varlıklar
250 D Arazi ve Arsalar
251 D Yeraltı ve Yerüstü Düzenleri
252 D Binalar
253 D Tesis, Makine ve Cihazlar
254 D Taşıtlar
255 D Demirbaşlar
256 D Diğer Maddi Duran Varlıklar
257 C Birikmiş Amortismanlar (-)
258 D Yapılmakta Olan Yatırımlar
259 D Verilen Avanslar
26 D Maddi Olmayan Duran Varlıklar
260 D Haklar
261 D Şerefiye
262 D Kuruluş ve Örgütlenme Giderleri
263 D Araştırma ve Geliştirme Giderleri
264 D Özel Maliyetler
267 D Diğer Maddi Olmayan Duran Varlıklar
268 C Birikmiş Amortismanlar (-)
269 D Verilen Avanslar
27 D Özel Tükenmeye Tabi Varlıklar
271 D Arama Giderleri
272 D Hazırlık ve Geliştirme Giderleri
277 D Diğer Özel Tükenmeye Tabi Varlıklar
278 C Birikmiş Tükenme Payları (-)
279 D Verilen Avanslar
28 D Gelecek Yıllara Ait Giderler ve Gelir Tahakkukları
280 D Gelecek Yıllara Ait Giderler
281 D Gelir Tahakkukları
29 D Diğer Duran Varlıklar
291 D Gelecek Yıllarda İndirilecek KDV
292 D Diğer KDV
293 D Gelecek Yıllar İhtiyacı Stoklar
294 D Elden Çıkarılacak Stoklar ve Maddi Duran Varlıklar
295 D Peşin Ödenen Vergiler ve Fonlar
297 D Diğer Çeşitli Duran Varlıklar
298 C Stok Değer Düşüklüğü Karşılığı (-)
299 C Birikmiş Amortismanlar (-)
3 C Kısa Vadeli Yabancı Kaynaklar
30 C Mali Borçlar
300 C Banka Kredileri
301 C Finansal Kiralama İşlemlerinden Borçlar
302 D Ertelenmiş Finansal Kiralama Borçlanma Maliyetleri (-)
303 C Uzun Vadeli Kredilerin Anapara Taksitleri ve Faizleri
304 C Tahvil Anapara Borç, Taksit ve Faizleri
305 C Çıkarılmış Bonolar ve Senetler
306 C Çıkarılmış Diğer Menkul Kıymetler
308 D Menkul Kıymetler İhraç Farkı (-)
309 C Diğer Mali Borçlar
32 C Ticari Borçlar
320 C Satıcılar
321 C Borç Senetleri
322 D Borç Senetleri Reeskontu (-)
326 C Alınan Depozito ve Teminatlar
329 C Diğer Ticari Borçlar
33 C Diğer Borçlar
331 C Ortaklara Borçlar
332 C İştiraklere Borçlar
333 C Bağlı Ortaklıklara Borçlar
335 C Personele Borçlar
336 C Diğer Çeşitli Borçlar
337 D Diğer Borç Senetleri Reeskontu (-)
34 C Alınan Avanslar
340 C Alınan Sipariş Avansları
349 C Alınan Diğer Avanslar
35 C Yıllara Yaygın İnşaat ve Onarım Hakedişleri
350 C Yıllara Yaygın İnşaat ve Onarım Hakediş Bedelleri
358 C Yıllara Yaygın İnşaat Enflasyon Düzeltme Hesabı
36 C Ödenecek Vergi ve Diğer Yükümlülükler
360 C Ödenecek Vergi ve Fonlar
361 C Ödenecek Sosyal Güvenlik Kesintileri
368 C Vadesi Geçmiş, Ertelenmiş veya Taksitlendirilmiş Vergi ve Diğer Yükümlülükler
369 C Ödenecek Diğer Yükümlülükler
37 C Borç ve Gider Karşılıkları
370 C Dönem Kârı Vergi ve Diğer Yasal Yükümlülük Karşılıkları
371 D Dönem Kârının Peşin Ödenen Vergi ve Diğer Yükümlülükleri (-)
372 C Kıdem Tazminatı Karşılığı
373 C Maliyet Giderleri Karşılığı
379 C Diğer Borç ve Gider Karşılıkları
38 C Gelecek Aylara Ait Gelirler ve Gider Tahakkukları
380 C Gelecek Aylara Ait Gelirler
381 C Gider Tahakkukları
39 C Diğer Kısa Vadeli Yabancı Kaynaklar
391 C Hesaplanan KDV
392 C Diğer KDV
393 E Merkez ve Şubeler Cari Hesabı
397 C Sayım ve Tesellüm Fazlaları
399 C Diğer Çeşitli Yabancı Kaynaklar
4 C Uzun Vadeli Yabancı Kaynaklar
40 C Mali Borçlar
400 C Banka Kredileri
401 C Finansal Kiralama İşlemlerinden Borçlar
402 D Ertelenmiş Finansal Kiralama Borçlanma Maliyetleri (-)
405 C Çıkarılmış Tahviller
407 C Çıkarılmış Diğer Menkul Kıymetler
408 D Menkul Kıymetler İhraç Farkı (-)
409 C Diğer Mali Borçlar
42 C Ticari Borçlar
420 C Satıcılar
421 C Borç Senetleri
422 D Borç Senetleri Reeskontu (-)
426 C Alınan Depozito ve Teminatlar
429 C Diğer Ticari Borçlar
43 C Diğer Borçlar
431 C Ortaklara Borçlar
432 C İştiraklere Borçlar
433 C Bağlı Ortaklıklara Borçlar
436 C Diğer Çeşitli Borçlar
437 D Diğer Borç Senetleri Reeskontu (-)
438 C Kamuya Olan Ertelenmiş veya Taksitlendirilmiş Borçlar
44 C Alınan Avanslar
440 C Alınan Sipariş Avansları
449 C Alınan Diğer Avanslar
47 C Borç ve Gider Karşılıkları
472 C Kıdem Tazminatı Karşılığı
479 C Diğer Borç ve Gider Karşılıkları
48 C Gelecek Yıllara Ait Gelirler ve Gider Tahakkukları
480 C Gelecek Yıllara Ait Gelirler
481 C Gider Tahakkukları
49 C Diğer Uzun Vadeli Yabancı Kaynaklar
492 C Gelecek Yıllara Ertelenen veya Terkin Edilecek KDV
493 C Tesise Katılma Payları
499 C Diğer Çeşitli Uzun Vadeli Yabancı Kaynaklar
5 C Özkaynaklar
50 C Ödenmiş Sermaye
500 C Sermaye
501 D Ödenmemiş Sermaye (-)
502 C Sermaye Düzeltmesi Olumlu Farkları
503 D Sermaye Düzeltmesi Olumsuz Farkları (-)
52 C Sermaye Yedekleri
520 C Hisse Senedi İhraç Primleri
521 C Hisse Senedi İptal Kârları
522 C Maddi Duran Varlık Yeniden Değerleme Artışları
523 C İştirakler Yeniden Değerleme Artışları
524 C Maliyet Artışları Fonu
529 C Diğer Sermaye Yedekleri
54 C Kâr Yedekleri
540 C Yasal Yedekler
541 C Statü Yedekleri
542 C Olağanüstü Yedekler
548 C Diğer Kâr Yedekleri
549 C Özel Fonlar
57 C Geçmiş Yıllar Kârları
570 C Geçmiş Yıllar Kârları
58 D Geçmiş Yıllar Zararları (-)
580 D Geçmiş Yıllar Zararları (-)
59 E Dönem Net Kârı (Zararı)
590 C Dönem Net Kârı
591 D Dönem Net Zararı (-)
6 E Gelir Tablosu Hesapları
60 C Brüt Satışlar
600 C Yurtiçi Satışlar
601 C Yurtdışı Satışlar
602 C Diğer Gelirler
61 D Satış İndirimleri (-)
610 D Satıştan İadeler (-)
611 D Satış İskontoları (-)
612 D Diğer İndirimler (-)
62 D Satışların Maliyeti (-)
620 D Satılan Mamuller Maliyeti (-)
621 D Satılan Ticari Mallar Maliyeti (-)
622 D Satılan Hizmet Maliyeti (-)
623 D Diğer Satışların Maliyeti (-)
63 D Faaliyet Giderleri (-)
630 D Araştırma ve Geliştirme Giderleri (-)
631 D Pazarlama, Satış ve Dağıtım Giderleri (-)
632 D Genel Yönetim Giderleri (-)
64 C Diğer Faaliyetlerden Olağan Gelir ve Kârlar
640 C İştiraklerden Temettü Gelirleri
641 C Bağlı Ortaklıklardan Temettü Gelirleri
642 C Faiz Gelirleri
643 C Komisyon Gelirleri
644 C Konusu Kalmayan Karşılıklar
645 C Menkul Kıymet Satış Kârları
646 C Kambiyo Kârları
647 C Reeskont Faiz Gelirleri
648 C Enflasyon Düzeltmesi Kârları
649 C Diğer Olağan Gelir ve Kârlar
65 D Diğer Faaliyetlerden Olağan Gider ve Zararlar (-)
653 D Komisyon Giderleri (-)
654 D Karşılık Giderleri (-)
655 D Menkul Kıymet Satış Zararları (-)
656 D Kambiyo Zararları (-)
657 D Reeskont Faiz Giderleri (-)
658 D Enflasyon Düzeltmesi Zararları (-)
659 D Diğer Olağan Gider ve Zararlar (-)
66 D Finansman Giderleri (-)
660 D Kısa Vadeli Borçlanma Giderleri (-)
661 D Uzun Vadeli Borçlanma Giderleri (-)
67 C Olağandışı Gelir ve Kârlar
671 C Önceki Dönem Gelir ve Kârları
679 C Diğer Olağandışı Gelir ve Kârlar
68 D Olağandışı Gider ve Zararlar (-)
680 D Çalışmayan Kısım Gider ve Zararları (-)
681 D Önceki Dönem Gider ve Zararları (-)
689 D Diğer Olağandışı Gider ve Zararlar (-)
69 E Dönem Net Kârı (Zararı)
690 E Dönem Kârı veya Zararı
691 D Dönem Kârı Vergi ve Diğer Yasal Yükümlülük Karşılıkları (-)
692 E Dönem Net Kârı veya Zararı
697 E Yıllara Yaygın İnşaat Enflasyon Düzeltme Hesabı
698 E Enflasyon Düzeltme Hesabı
7 D Maliyet Hesapları
70 E Maliyet Muhasebesi Bağlantı Hesapları
700 E Maliyet Muhasebesi Bağlantı Hesabı
701 E Maliyet Muhasebesi Yansıtma Hesabı
71 D Direkt İlk Madde ve Malzeme Giderleri
710 D Direkt İlk Madde ve Malzeme Giderleri
711 C Direkt İlk Madde ve Malzeme Yansıtma Hesabı
712 E Direkt İlk Madde ve Malzeme Fiyat Farkı
713 E Direkt İlk Madde ve Malzeme Miktar Farkı
72 D Direkt İşçilik Giderleri
720 D Direkt İşçilik Giderleri
721 C Direkt İşçilik Giderleri Yansıtma Hesabı
722 E Direkt İşçilik Ücret Farkları
723 E Direkt İşçilik Süre (Zaman) Farkları
73 D Genel Üretim Giderleri
730 D Genel Üretim Giderleri
731 C Genel Üretim Giderleri Yansıtma Hesabı
732 E Genel Üretim Giderleri Bütçe Farkları
733 E Genel Üretim Giderleri Verimlilik Farkları
734 E Genel Üretim Giderleri Kapasite Farkları
74 D Hizmet Üretim Maliyeti
740 D Hizmet Üretim Maliyeti
741 C Hizmet Üretim Maliyeti Yansıtma Hesabı
742 E Hizmet Üretim Maliyeti Fark Hesapları
75 D Araştırma ve Geliştirme Giderleri
750 D Araştırma ve Geliştirme Giderleri
751 C Araştırma ve Geliştirme Giderleri Yansıtma Hesabı
752 E Araştırma ve Geliştirme Gider Farkları
76 D Pazarlama, Satış ve Dağıtım Giderleri
760 D Pazarlama, Satış ve Dağıtım Giderleri
761 C Pazarlama, Satış ve Dağıtım Giderleri Yansıtma Hesabı
762 E Pazarlama, Satış ve Dağıtım Giderleri Fark Hesabı
77 D Genel Yönetim Giderleri
770 D Genel Yönetim Giderleri
771 C Genel Yönetim Giderleri Yansıtma Hesabı
772 E Genel Yönetim Gider Farkları Hesabı
78 D Finansman Giderleri
780 D Finansman Giderleri
781 C Finansman Giderleri Yansıtma Hesabı
782 E Finansman Giderleri Fark Hesabı
`;

const SIDES: Record<string, Account['normalSide']> = { D: 'debit', C: 'credit' };

export const TEKDUZEN: Pick<Account, 'code' | 'name' | 'normalSide' | 'isPostable'>[] = ROWS.trim()
  .split('\n')
  .map((row) => {
    const [code = '', side = '', ...words] = row.split(' ');
    return {
      code,
      name: words.join(' '),
      normalSide: SIDES[side] ?? 'either',
      isPostable: code.length === 3,
    };
  });
